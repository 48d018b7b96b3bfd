import { formatDay, type Instant } from '../../kernel/dates';
import type { Row } from '../../kernel/entity';
import type { Text } from '../../kernel/labels';
import { daysOf, overlaps, periodOf, type Span } from '../../kernel/spans';
import { closureOn, isAvailable } from './availability';
import { warningLabels } from './labels';
import { isPending, type ProductionOrder } from './production-order';
import type { ProductionPlan, WorkItem } from './production-plan';
import { inOrder, type ResourceRow } from './resource';

type PlanRow = Pick<Row<ProductionPlan>, 'id' | 'data'>;

/** A plan with what it refers to. */
export interface Job {
  id: string;
  plan: ProductionPlan;
  /** Undefined also if the order is gone. The plan then stands alone. */
  order: ProductionOrder | undefined;
  /** Those that still exist. With none, the plan is unassigned. */
  resources: ResourceRow[];
  /** False once its order is complete or closed. It then leaves the calendar, and frees its resources. */
  isActive: boolean;
}

export interface Warning {
  kind: 'clash' | 'unavailable' | 'late';
  text: Text;
  resource?: string;
  /** The other plan of a clash. */
  plan?: string;
}

const dayNumber = (instant: Instant): number => Math.floor(Date.parse(instant) / 86_400_000);
const byStart = (a: Job, b: Job): number =>
  (a.plan.start === b.plan.start ? a.id < b.id : a.plan.start < b.plan.start) ? -1 : 1;

/**
 * All plans, found by time. Warnings are never stored but follow from the plans as they are, so those that a sync
 * brings about show like any other. It remembers its answers, so make a new one after any change.
 */
export class Schedule {
  /** In their order. */
  readonly resources: readonly ResourceRow[];
  readonly jobs: readonly Job[];
  private readonly resourceById: Map<string, ResourceRow>;
  private readonly jobsByDay = new Map<number, Job[]>();
  private readonly warnings = new WeakMap<Job, Warning[]>();

  constructor(
    plans: readonly PlanRow[],
    resources: readonly ResourceRow[],
    private readonly orderOf: (key: string) => ProductionOrder | undefined,
  ) {
    this.resources = resources.toSorted(inOrder);
    this.resourceById = new Map(resources.map((row) => [row.id, row]));
    this.jobs = plans.map((row) => this.jobOf(row));
    for (const job of this.jobs) {
      for (let day = dayNumber(job.plan.start), last = dayNumber(job.plan.end); day <= last; day++) {
        const others = this.jobsByDay.get(day);
        if (others) others.push(job);
        else this.jobsByDay.set(day, [job]);
      }
    }
  }

  /** Also for a plan that is still being typed. */
  jobOf({ id, data: plan }: PlanRow): Job {
    const order = plan.order === null ? undefined : this.orderOf(plan.order);
    const resources = [...new Set(plan.resources)].flatMap((each) => this.resourceById.get(each) ?? []).sort(inOrder);
    return { id, plan, order, resources, isActive: !order || isPending(order) };
  }

  /** Earliest first, inactive ones too. */
  during(span: Span): Job[] {
    return this.touching(span).sort(byStart);
  }

  /** The active ones that are not over, earliest first. */
  upcoming(now: Instant): Job[] {
    return this.jobs.filter((job) => job.isActive && job.plan.end > now).sort(byStart);
  }

  warningsOf(job: Job): Warning[] {
    let warnings = this.warnings.get(job);
    if (!warnings) {
      warnings = job.isActive ? [...this.clashesOf(job), ...unavailabilities(job), ...lateness(job)] : [];
      this.warnings.set(job, warnings);
    }
    return warnings;
  }

  private touching(span: Span): Job[] {
    const found = new Set<Job>();
    for (let day = dayNumber(span.start), last = dayNumber(span.end); day <= last; day++) {
      for (const job of this.jobsByDay.get(day) ?? []) if (overlaps(job.plan, span)) found.add(job);
    }
    return [...found];
  }

  private clashesOf({ id, plan, resources }: Job): Warning[] {
    const others = this.touching(plan).filter((other) => other.id !== id && other.isActive);
    return resources.flatMap((row) =>
      others
        .filter((other) => other.resources.includes(row))
        .map((other) => ({
          ...{ kind: 'clash', resource: row.id, plan: other.id },
          text: warningLabels.clash(row.data.title, other.plan.title),
        })),
    );
  }
}

function unavailabilities({ plan, resources }: Job): Warning[] {
  return resources
    .filter(({ data }) => !isAvailable(data, plan))
    .map(({ id, data }) => {
      const [reason = ''] = daysOf(periodOf(plan)).flatMap((day) => closureOn(data, day)?.reason ?? []);
      return { kind: 'unavailable', resource: id, text: warningLabels.unavailable(data.title, reason) };
    });
}

function lateness({ plan, order }: Job): Warning[] {
  const due = order?.delivery_date;
  return due && periodOf(plan).last > due ? [{ kind: 'late', text: warningLabels.late(formatDay(due)) }] : [];
}

/** Only an order's line knows how much of it was delivered. */
export type Target = WorkItem & { delivered?: number };

/** What a plan is to make. */
export function itemsOf({ plan, order }: Job): Target[] {
  const own = plan.items.filter(({ title, amount }) => title !== '' || amount > 0);
  return own.length > 0 ? own : (order?.items ?? []);
}
