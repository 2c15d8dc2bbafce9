import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { folder } from '../../test/cli.ts';
import { atChars, exchange, LEASE, quoting, rulesOf, says, textDoc } from '../../test/exchanges.ts';
import { coverage, support } from '../model/measures.ts';
import { toHtml, toMarkdown } from '../render/index.ts';
import { reportToText } from '../render/terminal/report.ts';
import { verify } from '../verify/verify.ts';
import { agreementOf, interval } from './agreement.ts';
import { withDecisions } from './apply.ts';
import { decisionsBeside } from './beside.ts';
import { openDecisions } from './file.ts';
import { createLedger, isDisputed } from './ledger.ts';
import { newDecision, newUndo } from './lines.ts';
import { claimSubject, keyOf } from './subject.ts';

const RENT = quoting(LEASE, 'Rent is 900.');
const checked = (content, options = {}) => verify(exchange([textDoc(LEASE)], content), options);
const SUBJECT = { kind: 'claim', scope: 'rent', text: '租金为九百元。', quotes: ['Rent is 900.'] };

function decide(ledger, action, subject = SUBJECT, more = {}) {
  const correction = action === 'correct' ? { text: 'Rent is 900.', status: 'consistent' } : undefined;
  const line = newDecision(
    ledger,
    { subject, status: 'weak', ...more },
    { action, by: 'A', reason: 'Read it.', correction },
  );
  ledger.add(line);
  return line;
}

function deciding(report, index, action) {
  const ledger = createLedger();
  decide(ledger, action, claimSubject(report, report.claims[index]));
  return ledger;
}

describe('a decision on a claim', () => {
  it('takes it out of the count of those that were not checked', async () => {
    const report = await checked([says('The tenant pays for living there.', RENT)]);
    expect(reportToText(report)).toContain('support not checked for 1');
    const text = reportToText(withDecisions(report, deciding(report, 0, 'accept')));
    expect(text).toContain('1 of 1 supported · 1 accepted by a person');
  });

  it.each([
    ['uncited', says('Pets are allowed in the flat.'), 'uncited-claim'],
    ['contradicted', says('Rent is 950.', RENT), 'quantity-conflict'],
    ['unchecked', says('The tenant pays for living there.', RENT), 'claim-unchecked'],
  ])('passes an accepted claim that is %s, and keeps what was found', async (status, block, rule) => {
    for (const strict of [false, true]) {
      const report = await checked([says('Rent is 900. ', RENT), block], { strict });
      const decided = withDecisions(report, deciding(report, 1, 'accept'), { strict });
      expect(report.outcome).not.toBe('passed');
      expect(decided).toMatchObject({ ok: true, outcome: 'passed' });
      expect(decided.claims[1]).toMatchObject({ status, decision: { action: 'accept', by: 'A' } });
      expect(decided.findings).toMatchObject([{ rule, severity: 'note', accepted: true }]);
      for (const { passed, total } of [support(decided), coverage(decided)]) expect(passed).toBe(total);
    }
  });

  it.each(['reject', 'correct'])(
    'fails a sound claim on %s, once however often it is applied',
    async (action) => {
      const report = await checked([says('Rent is 900.', RENT)]);
      const ledger = deciding(report, 0, action);
      const decided = withDecisions(withDecisions(report, ledger), ledger);
      expect(decided).toMatchObject({ outcome: 'failed', claims: [{ status: 'consistent' }] });
      expect(rulesOf(decided)).toEqual(['claim-rejected']);
      expect(support(decided).passed).toBe(0);
    },
  );

  it('cannot accept a fault of position, even one that came later', async () => {
    const sound = await checked([says('Rent is 950.', RENT)]);
    const moved = await checked([says('Rent is 950.', atChars('Rent is 900.', 13, 25))]);
    expect(withDecisions(moved, deciding(sound, 0, 'accept'))).toBe(moved);
  });

  it('does not carry an uncited sentence over to other documents', async () => {
    const content = [says('Pets are allowed in the flat.')];
    const [report, other] = [await checked(content), await verify(exchange([textDoc('No pets.')], content))];
    const ledger = deciding(report, 0, 'accept');
    expect([report, other].map((each) => withDecisions(each, ledger).outcome)).toEqual([
      'passed',
      other.outcome,
    ]);
  });

  it('is shown beside the status in every view', async () => {
    const report = await checked([says('Rent is 950.', RENT)]);
    const decided = withDecisions(report, deciding(report, 0, 'accept'));
    for (const shown of [reportToText(decided), await toMarkdown(decided), await toHtml(decided)]) {
      expect(shown).toMatch(/Contradicted, decided by its figures · Accepted by A on [\d-]{10} \(Read it/);
    }
  });
});

describe('the ledger', () => {
  it('holds through changes of layout and order, and lapses on any other', () => {
    const subject = { kind: 'field', scope: 'a', field: 'p[0].n', text: 'a b', quotes: ['租金 为九百', 'y'] };
    const ledger = createLedger();
    const first = decide(ledger, 'accept', subject);
    const same = { ...subject, field: 'p[1].n', text: ' a\r\nb', quotes: ['y', '租金为\n九百', 'y'] };
    expect([ledger.inForce(same, []), ledger.lapsed('a', [same])]).toEqual([first, []]);
    for (const change of [{ text: 'ab' }, { quotes: ['y'] }, { field: 'p[0].m' }, { within: 'z' }]) {
      const changed = { ...subject, ...change };
      expect([ledger.inForce(changed, []), ledger.lapsed('a', [changed])]).toEqual([undefined, [first]]);
    }
    const changed = { ...subject, text: 'c' };
    decide(ledger, 'accept', changed, { lapsed: [first] });
    expect([ledger.lapsed('a', [changed]), ledger.inForce(subject, [])]).toEqual([[], first]);
  });

  it('comes to the last decision that was not undone, in any order of lines', () => {
    const steps = fc.array(fc.constantFrom('accept', 'reject', 'correct', 'undo'), { maxLength: 8 });
    const property = fc.property(steps, fc.infiniteStream(fc.nat()), (actions, ranks) => {
      const [ledger, lines, stack] = [createLedger(), [], []];
      for (const action of actions) {
        const line = action === 'undo' ? newUndo(stack.pop()?.id ?? '', 'A') : decide(ledger, action);
        if (action !== 'undo') stack.push(line);
        ledger.add(line);
        lines.push(line);
      }
      const shuffled = [...lines, ...lines]
        .map((line) => [ranks.next().value, line])
        .sort(([a], [b]) => a - b);
      expect(createLedger(shuffled.map(([, line]) => line)).standing(keyOf(SUBJECT))).toEqual(
        stack.slice(-1),
      );
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('the file', () => {
  const line = (action, subject = SUBJECT) => decide(createLedger(), action, subject);
  const pathOf = (content) => join(folder({ 'decisions.jsonl': content }), 'decisions.jsonl');

  it('merges in git, where a rejection wins over an acceptance until someone has seen both', () => {
    const cwd = folder();
    const git = (command) =>
      execFileSync('git', `-c user.name=A -c user.email=a@example.com ${command}`.split(' '), {
        cwd,
        stdio: 'pipe',
      });
    const file = openDecisions(decisionsBeside(join(cwd, 'suite.yaml')));
    const commit = (decision) => [file.append([decision]), git('add -A'), git('commit -m decide')];
    git('init -b main');
    commit(line('accept', { ...SUBJECT, scope: 'other' }));
    git('checkout -b side');
    commit(line('reject'));
    git('checkout main');
    commit(line('accept'));
    git('merge side -m merge');
    expect(file.ledger().inForce(SUBJECT, []).action).toBe('reject');
    expect(isDisputed(file.ledger().standing(keyOf(SUBJECT)))).toBe(true);
    file.append([decide(file.ledger(), 'accept')]);
    expect(file.ledger().standing(keyOf(SUBJECT))).toMatchObject([{ action: 'accept' }]);
  });

  it('opens and grows after a cut at any byte', () => {
    const [first, second] = [line('accept', { ...SUBJECT, scope: 'a' }), line('correct')].map((each) =>
      Buffer.from(JSON.stringify(each)),
    );
    const path = pathOf('');
    for (let cut = 0; cut <= second.length; cut++) {
      writeFileSync(path, Buffer.concat([first, Buffer.from('\n'), second.subarray(0, cut)]));
      const file = openDecisions(path);
      expect(file.ledger().decisions()).toHaveLength(cut < second.length ? 1 : 2);
      if (cut % 50 && cut < second.length) continue;
      file.append([line('reject', { ...SUBJECT, scope: 'b' })]);
      expect(openDecisions(path).ledger().decisions()).toHaveLength(cut < second.length ? 2 : 3);
    }
  });

  it('reads a BOM, CRLF, blank lines and the markers of a conflict', () => {
    const [a, b] = ['a', 'b'].map((scope) => JSON.stringify(line('accept', { ...SUBJECT, scope })));
    const path = pathOf(`\ufeff${['<<<<<<< HEAD', a, '', '=======', b, '>>>>>>> side'].join('\r\n')}`);
    expect(openDecisions(path).ledger().decisions()).toHaveLength(2);
  });

  it('sees what another writer appends', () => {
    const path = pathOf('');
    const [one, other] = [openDecisions(path), openDecisions(path)];
    for (const [index, file] of [one, other, one].entries())
      file.append([line('accept', { ...SUBJECT, scope: `${index}` })]);
    expect([one, other].map((file) => file.ledger().decisions().length)).toEqual([3, 3]);
  });

  it.each([
    ['{"action":\n', /jsonl:2: This is not valid JSON/],
    ['a note', /jsonl:2: This is not valid JSON/],
    ['{"formatVersion":2}\n', /format version 2/],
    [JSON.stringify({ ...line('reject'), action: 'Reject' }), /"action" is missing or wrong/],
    [
      JSON.stringify({
        ...line('correct'),
        correction: { text: '1', status: 'found', passage: { place: '' } },
      }),
      /"correction.passage" is missing or wrong/,
    ],
  ])('refuses %j by its line, and leaves the file alone', (text, message) => {
    const path = pathOf(`${JSON.stringify(line('accept'))}\n`);
    appendFileSync(path, text);
    const before = readFileSync(path, 'utf8');
    expect(() => openDecisions(path).append([line('accept')])).toThrow(message);
    expect(readFileSync(path, 'utf8')).toBe(before);
  });
});

describe('agreement', () => {
  // Newcombe's worked examples for the score method.
  it.each([
    [81, 263, 0.2553, 0.3662],
    [0, 20, 0, 0.1611],
    [29, 29, 0.883, 1],
  ])('gives the interval of %i in %i', (count, total, low, high) => {
    expect(interval(count, total)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
  });

  it('is to accept a pass, or to turn down a doubt', () => {
    const given = 'weak:accept weak:reject weak:correct supported:accept supported:reject unchecked:accept';
    const decisions = given
      .split(' ')
      .map((each) => ({ kind: 'claim', status: each.split(':')[0], action: each.split(':')[1] }));
    expect(agreementOf(decisions)).toMatchObject([
      { status: 'supported', decided: 2, agreed: 1 },
      { status: 'unchecked', accepted: 1, agreed: null, interval: null },
      { status: 'weak', decided: 3, agreed: 2 },
    ]);
  });
});
