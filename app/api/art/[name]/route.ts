import { ALL_PICTURES } from "@/components/child/garden/pictures";

// The build writes each picture out, so a running server never loads the set, which is 9 MB.
export const dynamic = "force-static";
export const dynamicParams = false;

export function generateStaticParams(): { name: string }[] {
  return ALL_PICTURES.map((name) => ({ name }));
}

export async function GET(_: Request, { params }: { params: Promise<{ name: string }> }): Promise<Response> {
  const { icons: set } = await import("@iconify-json/fluent-emoji-flat");
  const { body, width = set.width, height = set.height } = set.icons[(await params).name]!;
  return new Response(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`,
    {
      headers: { "content-type": "image/svg+xml", "cache-control": "public, max-age=604800" },
    },
  );
}
