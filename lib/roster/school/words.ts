/** What an import counts, in the order in which it is told. */
export const CHANGE_WORDS = {
  classesAdded: "New classes",
  classesLinked: "Classes already in Pipsum that follow the file from now on",
  classesArchived: "Classes archived",
  studentsAdded: "New students",
  studentsChanged: "Students found in Pipsum, or renamed",
  enrollmentsAdded: "Enrollments begun",
  enrollmentsEnded: "Enrollments ended",
  teachersInvited: "Teachers invited",
  classesRestaffed: "Classes whose teachers are set",
};
