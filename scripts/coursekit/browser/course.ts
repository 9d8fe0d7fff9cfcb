/** The course's name, which theme/partials/javascripts/base.html puts on the page. */
export const courseName = () => document.documentElement.dataset.course!;

/** A key in the browser's storage, which every site on the same host shares. */
export const storageKey = (name: string) => `${courseName()}:${name}`;
