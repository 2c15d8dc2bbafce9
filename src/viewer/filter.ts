import { wordsFor } from '../render/words/index.ts';

/** Makes the filter of a long page work. An answer matches by any of its text: its name, its quotes, a rule's id. */
export function startFilter(form: HTMLElement): void {
  const [input, choice] = [form.querySelector('input'), form.querySelector('select')];
  const articles = [...document.querySelectorAll('article')];
  const linksOf = new Map(articles.map(({ id }) => [`#${id}`, [] as HTMLAnchorElement[]]));
  for (const link of document.querySelectorAll<HTMLAnchorElement>('.index a'))
    linksOf.get(link.hash)?.push(link);
  form.hidden = false;
  form.addEventListener('input', () => {
    const wanted = input?.value.trim().toLowerCase() ?? '';
    const matches = (element: Element): boolean =>
      !wanted || `${element.textContent}`.toLowerCase().includes(wanted);
    for (const article of articles) {
      article.hidden = (!!choice?.value && article.dataset.outcome !== choice.value) || !matches(article);
      const links = linksOf.get(`#${article.id}`) ?? [];
      const named = links.filter((link) => matches(link) || link.dataset.rule === wanted);
      for (const link of links) link.hidden = article.hidden || (named.length > 0 && !named.includes(link));
    }
    const isNarrowed = !!(wanted || choice?.value);
    document.querySelector('.index details')?.toggleAttribute('open', isNarrowed);
    document.querySelector('.index')?.classList.toggle('narrowed', isNarrowed);
    const shown = { passed: articles.filter((each) => !each.hidden).length, total: articles.length };
    (form.querySelector('.note') as Element).textContent = isNarrowed
      ? wordsFor(document.documentElement.lang).shown(shown)
      : '';
  });
}

/** For a link to an answer that the filter hides. */
export function clearFilter(form: HTMLElement): void {
  for (const control of form.querySelectorAll<HTMLInputElement>('input, select')) control.value = '';
  form.dispatchEvent(new Event('input'));
}
