import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { TeacherFrame } from "@/components/teach/sign-in/teacher-frame";
import { LinkButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { teachersPageOr } from "@/lib/reports/links";
import { hasAdministrator } from "@/lib/server/accounts/issue-setup-link";
import { schoolName } from "@/lib/server/accounts/school-sign-in";
import { currentActor } from "@/lib/server/requests/page";
import { PasswordForm } from "@/components/teach/sign-in/password-form";
import { SchoolButton } from "@/components/teach/sign-in/school-button";

export const metadata: Metadata = { title: "Teacher sign-in" };

const SCHOOL_PROBLEMS = new Map([
  ["notInvited", "That account has not been invited. Ask your Pipsum administrator for an invitation."],
  [
    "unverifiedEmail",
    "Your school's sign-in did not confirm your email address, so Pipsum cannot accept it.",
  ],
  ["otherAccount", "That email address is linked to another school account. Ask your Pipsum administrator."],
]);

export default async function SignInPage(props: {
  searchParams: Promise<{ error?: string; next?: string }>;
}): Promise<ReactNode> {
  const { error, next: asked } = await props.searchParams;
  const next = teachersPageOr(asked);
  if ((await currentActor())?.role === "teacher") redirect(next);
  const school = schoolName();
  const footer = (
    <LinkButton href="/" tone="quiet" className="self-center">
      I am a student
    </LinkButton>
  );
  if (!(await hasAdministrator())) {
    const about = "To make the first account, open the link that Pipsum printed where it was started.";
    return <TeacherFrame title="Pipsum is not set up yet" about={about} footer={footer} />;
  }
  return (
    <TeacherFrame title="Teacher sign-in" footer={footer}>
      <Notice tone="error">
        {error &&
          (SCHOOL_PROBLEMS.get(error) ?? "Signing in with the school's account did not work. Try again.")}
      </Notice>
      {school && <SchoolButton name={school} next={next} />}
      <PasswordForm next={next} />
      <details className="text-sm text-muted">
        <summary className="py-1">Forgot your password?</summary>
        Ask your Pipsum administrator for a link. If that is you, run <code>pipsum reset-password</code> with
        your email address on the computer that runs Pipsum.
      </details>
    </TeacherFrame>
  );
}
