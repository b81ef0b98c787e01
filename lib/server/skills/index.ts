export { skillLevels, type SkillLevels } from "./skill-levels";
