import type { Metadata } from "next";
import type { ReactNode } from "react";
import { z } from "zod";
import { KindSelect } from "@/components/teach/checkups/kind-select";
import { Options } from "@/components/teach/forms/options";
import { CheckupSheet } from "@/components/teach/print/checkup-sheet";
import { Printout, type PrintParams } from "@/components/teach/print/paper";
import { languageName } from "@/components/teach/words";
import { Button } from "@/components/ui/button";
import { Select, TextField } from "@/components/ui/field";
import { FORMS } from "@/lib/path/checkup-forms";
import { CHECKUP_KINDS, checkupOfGrade } from "@/lib/path/checkups";
import { locales, translator } from "@/lib/server/platform/messages";
import { classForPage } from "@/lib/server/requests/class-for-page";

export const metadata: Metadata = { title: "Checkup on paper" };

export default async function CheckupFormPage({ params, searchParams }: PrintParams): Promise<ReactNode> {
  const { current, base } = await classForPage((await params).classId);
  const { kind, form, language } = z
    .object({
      kind: z.enum(CHECKUP_KINDS).catch(checkupOfGrade(current.grade)),
      form: z.coerce.number().int().min(1).max(FORMS).catch(1),
      language: z.enum(locales()).catch(current.locale),
    })
    .parse(await searchParams);
  const sheet = { kind, form, locale: language, t: translator(language) };
  return (
    <>
      <form className="mx-auto mb-3 flex max-w-[210mm] flex-wrap items-end gap-3 print:hidden">
        <KindSelect first={kind} />
        <TextField
          label={`Form, 1 to ${FORMS}`}
          name="form"
          type="number"
          min={1}
          max={FORMS}
          defaultValue={form}
        />
        <Select label="Language" name="language" defaultValue={language}>
          <Options words={Object.fromEntries(locales().map((locale) => [locale, languageName(locale)]))} />
        </Select>
        <Button type="submit">Show</Button>
      </form>
      <Printout back={`${base}/checkups`} about="The form, then its key. Use another form each time.">
        <CheckupSheet {...sheet} />
        <CheckupSheet {...sheet} withAnswers />
      </Printout>
    </>
  );
}
