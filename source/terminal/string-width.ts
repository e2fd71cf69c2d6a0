// The bundle gives Ink's painter our own measure, which needs no text segmenter for box characters
// (see esbuild.config.js).
export { widthOf as default } from '../kit/text';
