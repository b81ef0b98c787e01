export { skillLevels, type SkillLevels } from "./skill-levels";
export { practiceDiceFor } from "./practice-dice-for";
