// A finding as its reader sees it: engine/model/finding_view.hpp, as engine/json/finding_json.cpp writes it.

interface Paragraph {
  kind: "summary" | "quotation" | "place" | "background" | "advice" | "command";
  label: string;
  text: string;
}

interface FindingView {
  title: string;
  paragraphs: Paragraph[];
  place: { file: string; line: number; function: string; reason: string } | null;
}
