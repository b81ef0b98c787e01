import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SignInCard } from "@/components/teach/cards/sign-in-card";
import { LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Slice } from "@/components/ui/slice";
import { listCards } from "@/lib/server/accounts/cards";
import { classLink, classroomAddress } from "@/lib/server/accounts/classroom-address";
import { orNotFound } from "@/lib/server/requests/page";
import { CONNECTION_ADVICE } from "@/lib/server/platform/http/connection-advice";
import { translator } from "@/lib/server/platform/messages";
import { classForPage, type ClassParams } from "@/lib/server/requests/class-for-page";
import { CardList } from "@/components/teach/cards/card-list";
import { TryOneDevice } from "@/components/teach/cards/try-one-device";

export const metadata: Metadata = { title: "Sign-in cards" };

export default async function CardsPage({ params }: ClassParams): Promise<ReactNode> {
  const { actor, current, base } = await classForPage((await params).classId);
  const cards = await orNotFound(listCards(actor, current.id));
  if (cards.length === 0) {
    const action = (
      <LinkButton href={`${base}/import`} tone="primary">
        Add students
      </LinkButton>
    );
    return (
      <EmptyState title="No cards yet" action={action}>
        Each student gets a card with a QR code and three pictures for signing in.
      </EmptyState>
    );
  }
  const address = classroomAddress();
  const needsCards = current.cardsAddress !== address;
  const students = cards.map((card) => {
    const t = translator(card.locale);
    const { id, distinctName, pictures, locked } = card;
    const face = (
      <Slice>
        <SignInCard card={card} classCode={current.code} address={address} t={t} />
      </Slice>
    );
    return { id, name: distinctName, pictures, locked, face };
  });
  return (
    <div className="grid items-start gap-4 lg:grid-cols-[1fr_22rem] print:block">
      <CardList classId={current.id} students={students} needsCards={needsCards} />
      <TryOneDevice
        address={address}
        link={classLink(current.code)}
        isNew={needsCards}
        advice={CONNECTION_ADVICE}
      />
    </div>
  );
}
