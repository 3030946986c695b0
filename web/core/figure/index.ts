export { inSentence, metricAxis, parameterAxis } from "./axes";
export { limitNote, stageNames, withoutArticles } from "./bottlenecks";
export { estimateNote, jointCaptions, protectionNote } from "./captions";
export { type SceneAnswers, sceneCharts } from "./sceneCharts";
