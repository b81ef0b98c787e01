"use client";

import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { ChildFrame } from "./child-frame";
import type { Languages } from "@/lib/server/requests/sign-in-page";
import { CodeStep } from "./code-step";
import { NameStep } from "./name-step";
import { PicturesStep } from "./pictures-step";
import { send } from "@/lib/client/post";
import { signInHere } from "@/lib/client/sign-in";
import type { ClassNames } from "@/lib/server/accounts/find-class";

interface Props {
  languages: Languages;
  deviceLocale: string;
  remembered: ClassNames | null;
  /** From `/?class=CODE`. */
  linkedCode: string;
  /** Where signing in leads. */
  next: string;
}

export function ChildSignIn({ languages, deviceLocale, remembered, linkedCode, next }: Props): ReactNode {
  const [found, setFound] = useState(remembered);
  const [student, setStudent] = useState<ClassNames["students"][number] | null>(null);
  const [chosenLocale, setChosenLocale] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);

  async function open(code: string): Promise<void> {
    const reply = await send("POST /api/class-code", { body: { code } });
    setProblem(reply.ok ? null : reply.code);
    if (reply.ok) setFound(reply.data);
  }

  function forgetClass(): void {
    setFound(null);
    history.replaceState(null, "", "/");
    void send("DELETE /api/class-code", {});
  }

  const openLinked = useEffectEvent(() => open(linkedCode));
  useEffect(() => {
    // eslint-disable-next-line react-hooks/set-state-in-effect -- the state is set only once the server has replied
    if (linkedCode) void openLinked();
  }, [linkedCode]);

  const locale = chosenLocale ?? student?.locale ?? found?.locale ?? deviceLocale;
  return (
    <ChildFrame languages={languages} locale={locale} onLocale={setChosenLocale}>
      {!found ? (
        <CodeStep firstCode={linkedCode} problem={problem} onEdit={() => setProblem(null)} onCode={open} />
      ) : !student ? (
        <NameStep title={found.name} students={found.students} onPick={setStudent} onBack={forgetClass} />
      ) : (
        <PicturesStep
          name={student.name}
          speaks={student.speaks}
          onPictures={(pictures) => signInHere("pictures", { studentId: student.id, pictures }, next)}
          onBack={() => setStudent(null)}
        />
      )}
    </ChildFrame>
  );
}
