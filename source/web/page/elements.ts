/** The parts of index.html, by their ids. */
type Elements = Record<'play' | 'screen' | 'speech' | 'status' | 'bar' | 'actions' | 'ways', HTMLElement> &
  Record<'message' | 'code' | 'name-label' | 'field-name' | 'answers' | 'not-started', HTMLElement> &
  Record<'field' | 'dialog', HTMLFormElement> &
  Record<'text' | 'name', HTMLInputElement> &
  Record<'reader', HTMLButtonElement>;

export const element = <Id extends keyof Elements>(id: Id) => document.getElementById(id) as Elements[Id];

/** Turns on or off one of the classes that style.css lays the page out by. */
export const setLook = (look: 'touch' | 'typing' | 'light', isOn = false) =>
  document.documentElement.classList.toggle(look, isOn);

export const isTouch = matchMedia('(pointer: coarse)').matches;

/** Below this height, a touch screen that is wider than high is a phone on its side. */
const LOW_PIXELS = 500;

export function chooseLayout() {
  const isSideways = innerWidth > innerHeight && innerHeight < LOW_PIXELS;
  const bySight = !isTouch ? 'keyboard' : isSideways ? 'sideways' : 'upright';
  document.documentElement.dataset.layout =
    element('reader').getAttribute('aria-pressed') === 'true' ? 'reader' : bySight;
}
