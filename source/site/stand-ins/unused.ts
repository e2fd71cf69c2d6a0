/** Stands in for what the page never runs, such as the parts of Ink that look after a process and its terminal. */
export default () => () => {};
