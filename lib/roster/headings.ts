import { filled, fold } from "./cells";
import { FIELDS, type Field, type Row } from "./types";

/** Folded headings for each field, the best first. */
const WORDS: Record<Field, string> = {
  givenName: `firstname firstnames givenname givennames forename forenames first given fname firstnm namefirst
    christianname nombres primernombre nombredepila prenom vorname voornaam primeironome`,
  familyName: `lastname lastnames familyname surname surnames last family lname lastnm namelast lastsurname
    apellidos apellido primerapellido apellidopaterno apellido1 paterno nomdefamille nachname familienname
    achternaam sobrenome cognome preferredlastname preferredsurname lastinitial`,
  secondFamilyName: "segundoapellido apellidomaterno apellido2 materno secondlastname secondsurname",
  fullName: `lastfirst namelastfirst lastfirstmiddle lastfirstmi lastnamefirstname surnamefirstname surnameforename
    sortablename nomprenom nometprenom apellidosynombre apellidosynombres apellidoynombre apellidosnombre apellidosnombres fullname
    nombrecompleto prenomnom nombreyapellido nombreyapellidos nombresyapellidos firstlast firstandlastname firstnamelastname
    name names nombre nom nome displayname student students pupil pupils child children learner alumno alumna
    alumnoa alumnos estudiante estudiantes`,
  externalId: `sisuserid sisid sourcedid studentid studentnumber studentno studentnum pupilid pupilnumber idnumber
    idno localid permid districtid externalid admissionnumber admissionno admno matricula numerodematricula
    numerodeid numerodeestudiante numerodealumno nia identifier identificador codigo id uniqueid userid rollnumber
    rollno upn sasid ssid stateid statestudentid schoolid`,
  className: `class classname homeroom homeroomname classroom section sectionname reggroup registrationgroup
    clase grupo seccion salon aula klasse classe turma room roomnumber form group groups course coursename curso
    homeroomteacher teacher teachername maestro maestra docente`,
  role: "role roles rol usertype accounttype persontype userrole type tipo position",
  status: `status enrollmentstatus enrolmentstatus enrollstatus estado estatus enableduser active isactive activo
    enabled isenrolled inactive isinactive withdrawn`,
  nickname: `preferredfirstname preferredgivenname preferredforename preferredname preferredfirst preferred prefname
    nickname knownas goesby chosenname nombrepreferido apodo rufname roepnaam`,
};

const RANKED = FIELDS.map((field) => ({ field, words: WORDS[field].split(/\s+/) }));
const OF_THE_CHILD =
  /^(?:students?|pupils?|childs?|learners?|stu)?(?:legal)?|(?:del?)?(?:alumnoa?|alumna|estudiante)$/g;

export interface Meaning {
  field: Field;
  /** 0 for the field's best heading. */
  rank: number;
}

function lookUp(key: string): Meaning | null {
  const found = RANKED.find(({ words }) => words.includes(key));
  return found ? { field: found.field, rank: found.words.indexOf(key) } : null;
}

/** "Student's Legal First Name", "first_name" and "First name (required)" all mean the same. */
export function meaningOf(heading: string): Meaning | null {
  if (heading.length > 60) return null;
  const spelled = heading.replace("#", "number");
  const isPreferred = /^(first )?name \(preferred\)$/i.test(spelled);
  const keys = isPreferred ? ["preferredname"] : [fold(spelled), fold(spelled.replace(/\(.*\)/, ""))];
  for (const key of keys) {
    const meaning = lookUp(key) ?? lookUp(key.replace(OF_THE_CHILD, ""));
    if (meaning) return meaning;
  }
  return null;
}

export function putsFamilyFirst(heading: string): boolean {
  return /(last|surname|apellido).*(first|forename|nombre)|^nom(et)?prenom/.test(fold(heading));
}

export function namesAChild(heading: string): boolean {
  const field = meaningOf(heading)?.field;
  return field === "givenName" || field === "familyName" || field === "fullName" || field === "nickname";
}

/** Titles and export details come before the headings, but never many. */
export const HEADER_SEARCH_ROWS = 40;

/** How many fields a row names; 0 unless one is a name. A lone cell is a title or the head of a plain list. */
export function headerScore(row: Row): number {
  if (filled(row).length < 2 || !row.cells.some(namesAChild)) return 0;
  return new Set(row.cells.flatMap((cell) => meaningOf(cell)?.field ?? [])).size;
}

export function findHeader(rows: Row[]): Row | null {
  const top = rows.slice(0, HEADER_SEARCH_ROWS);
  const scores = top.map(headerScore);
  const best = Math.max(0, ...scores);
  const header = top[scores.indexOf(best)];
  if (!header || best === 0) return null;
  // "Student" down a whole column is a role, not a heading.
  const column = header.cells.findIndex(namesAChild);
  const next = top[top.indexOf(header) + 1];
  return best === 1 && next?.cells[column] === header.cells[column] ? null : header;
}
