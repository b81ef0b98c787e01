import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { viewAccount } from "@/lib/server/accounts/own-account";
import { teacherForPage } from "@/lib/server/requests/page";
import { NameForm, PasswordChangeForm } from "@/components/teach/account/account-forms";

export const metadata: Metadata = { title: "Your account" };

export default async function AccountPage(): Promise<ReactNode> {
  const account = await viewAccount(await teacherForPage());
  return (
    <div className="mx-auto flex max-w-xl flex-col gap-4">
      <div>
        <h1 className="text-2xl font-semibold">Your account</h1>
        <p className="wrap-anywhere text-muted">{account.email}</p>
      </div>
      <Card title="Name">
        <NameForm name={account.name} />
      </Card>
      <Card title="Password">
        {account.hasPassword ? (
          <PasswordChangeForm />
        ) : (
          <p>
            You sign in with your school account. To have a password too, ask an administrator for a reset
            link.
          </p>
        )}
      </Card>
    </div>
  );
}
