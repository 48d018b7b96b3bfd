import { sameJson } from '@presshaus/shared/kernel/json';
import type { Envelope, Position } from '../protocol/envelope';
import { firstBatch, MAX_OPERATIONS, MAX_RECORDS } from '../protocol/limits';
import { formatOf, type ExchangeAnswer, type Exchanged, type ExchangeRequest } from '../protocol/messages';
import { historyOf, type Timeline } from '../protocol/timeline';
import type { OutboxEntry } from './device-state';
import type { Replica } from './replica';
import { isStorageFull } from './storage-full';
import type { Transport } from './transport';

export interface Round {
  answer: ExchangeAnswer;
  /** There is more to send or to fetch. */
  again: boolean;
}

/** Talks to the gateway for one replica. Run one round at a time; a round that fails can always be repeated. */
export class Exchange {
  private tidy = false;
  private revoked = false;

  constructor(
    private readonly replica: Replica,
    private readonly transport: Transport,
  ) {}

  async round(): Promise<Round> {
    const request = await this.prepare();
    const answer = await this.transport.exchange(request);
    switch (answer.status) {
      case 'ok':
        await this.absorb(request, answer);
        return { answer, again: answer.remaining > 0 || this.replica.outbox.some(({ refusal }) => !refusal) };
      case 'diverged':
        await this.giveBack(answer.timeline);
        return { answer, again: true };
      case 'revoked':
        return { answer, again: !(await this.surrender(request)) };
      default:
        return { answer, again: false };
    }
  }

  private prepare(): Promise<ExchangeRequest> {
    const { replica } = this;
    return replica.exclusive(async ({ commit }) => {
      if (!this.tidy) {
        // A round that broke off may have stored records, but not the cursors and the horizon that go with them.
        const held = replica.view.envelopes();
        const dropRecords = held.filter(({ channel }) => !replica.state.cursors[channel]).map(({ id }) => id);
        const horizon = held.reduce(later, replica.state.horizon);
        if (dropRecords.length > 0 || horizon !== replica.state.horizon)
          await commit({ state: { horizon }, dropRecords });
        this.tidy = true;
      }
      // A revoked device hands in its refused work too, because it is about to lose it.
      const due = replica.outbox.filter(({ refusal }) => this.revoked || !refusal);
      const batch = firstBatch(due, MAX_OPERATIONS);
      const fresh = batch.filter(({ sent }) => !sent);
      try {
        if (fresh.length > 0) await commit({ entries: fresh.map((entry) => ({ ...entry, sent: true })) });
      } catch (error) {
        // The work matters most when there is no room for it here. Unmarked, it at worst meets itself in a conflict.
        if (!isStorageFull(error)) throw error;
      }

      const { device, horizon, cursors } = replica.state;
      const operations = batch.map(({ operation }) => operation);
      return {
        format: formatOf(replica.registry),
        device,
        horizon,
        cursors,
        operations,
        backlog: replica.outbox.length,
      };
    });
  }

  private absorb(request: ExchangeRequest, answer: Exchanged): Promise<void> {
    const { replica } = this;
    return replica.exclusive(async ({ commit }) => {
      // Another tab logged out meanwhile. The answer is to a question that no longer stands.
      if (!sameJson(replica.state.cursors, request.cursors)) return;
      this.tidy = false;
      const isNews = ({ id, seq }: Envelope): boolean => seq > (replica.view.envelope(id)?.seq ?? 0);
      const lostChannels = Object.keys(request.cursors).filter((channel) => !answer.cursors[channel]);
      const dropped =
        lostChannels.length > 0 ? replica.view.envelopes().filter(({ channel }) => lostChannels.includes(channel)) : [];
      const answered = replica.outbox.filter(({ operation }) => answer.results[operation.id]);
      const isDone = ({ operation }: OutboxEntry): boolean => answer.results[operation.id]?.outcome === 'done';

      await commit({
        records: answer.records.filter(isNews),
        state: {
          actor: answer.actor,
          cursors: answer.cursors,
          horizon: answer.records.reduce(later, answer.head),
          counter: Math.max(replica.state.counter, ...answered.map(({ operation }) => operation.counter)),
          ...(answer.remaining === 0 && { lastSync: replica.clock() }),
        },
        dropRecords: dropped.map(({ id }) => id),
        entries: answered
          .filter((entry) => !isDone(entry))
          .map((entry) => ({ ...entry, refusal: answer.results[entry.operation.id] })),
        dropEntries: answered.filter(isDone).map(({ operation }) => operation.id),
      });
      this.tidy = true;
    });
  }

  /** Returns what a restored server has lost, oldest first, and only then starts again from nothing. */
  private async giveBack(timeline: Timeline): Promise<void> {
    const isInHistory = historyOf(timeline);
    const lost = this.replica.view.envelopes().filter((envelope) => !isInHistory(envelope));
    lost.sort((a, b) => a.seq - b.seq);
    while (lost.length > 0) {
      const records = lost.splice(0, firstBatch(lost, MAX_RECORDS / 5).length);
      await this.transport.giveBack({ device: this.replica.state.device, records });
    }
    this.tidy = false;
    await this.replica.forgetRecords();
  }

  /** The server has put the request's operations in quarantine. Answers whether the replica is now wiped. */
  private async surrender({ operations }: ExchangeRequest): Promise<boolean> {
    await this.replica.exclusive(({ commit }) => commit({ dropEntries: operations.map(({ id }) => id) }));
    this.revoked = !(await this.replica.wipe());
    return !this.revoked;
  }
}

function later(latest: Position | null, { epoch, seq }: Position): Position {
  return latest && latest.seq >= seq ? latest : { epoch, seq };
}
