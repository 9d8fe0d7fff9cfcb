/** The topics and their titles, as the page's own menu lists them. */
export const topicMenu = document.querySelector<HTMLSelectElement>(".tutor select[name=topic]")!;
export const TITLES = new Map(
  [...topicMenu.options].filter((option) => option.value).map((option) => [option.value, option.text]),
);
export const TOPICS = [...TITLES.keys()];
