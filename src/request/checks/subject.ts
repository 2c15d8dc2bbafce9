import type { ApiRequest } from '../../model/api.ts';
import type { Finding } from '../../model/finding.ts';
import type { Limits } from '../../model/limits.ts';
import type { Sources } from '../../sources/open.ts';
import type { JsonMembers, PlacedBlock } from '../blocks.ts';
import type { Platform } from '../models.ts';

/** A request, read once for all the checks. */
export interface LintSubject {
  request: ApiRequest & JsonMembers;
  blocks: PlacedBlock[];
  sources: Sources;
  limits: Limits;
  platform: Platform;
  /** The request goes out under API version 2026-10-21 or later, which refuses more. */
  current: boolean;
  /** The request goes to `count_tokens`. */
  counting: boolean;
  /** The request goes on with a thread, whose earlier turns only the server has. */
  continues: boolean;
}

export type Check = (subject: LintSubject) => Iterable<Finding>;
