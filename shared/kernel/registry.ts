import type { Command } from './command';
import type { AnyEntity } from './entity';

/** The entities and commands of one version of the product, by name. */
export class Registry {
  private readonly entityByType: Map<string, AnyEntity>;
  private readonly commandByName: Map<string, Command>;

  constructor(
    readonly entities: readonly AnyEntity[],
    readonly commands: readonly Command[],
  ) {
    this.entityByType = new Map(entities.map((entity) => [entity.type, entity]));
    this.commandByName = new Map(commands.map((command) => [command.name, command]));
    if (this.entityByType.size < entities.length || this.commandByName.size < commands.length) {
      throw new Error('Two entities or two commands have the same name');
    }
  }

  entity(type: string): AnyEntity | undefined {
    return this.entityByType.get(type);
  }

  command(name: string): Command | undefined {
    return this.commandByName.get(name);
  }
}
