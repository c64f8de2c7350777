// The part of pdf.js that is used here.

export interface PdfjsDocument {
  numPages: number;
  getPage(number: number): Promise<PdfjsPage>;
  destroy(): Promise<void>;
}

export interface PdfjsPage {
  rotate: number;
  getViewport(options: { scale: number; rotation: number }): PdfjsViewport;
  getTextContent(): Promise<{ items: PdfjsText[] }>;
  getAnnotations(): Promise<PdfjsAnnotation[]>;
}

export interface PdfjsViewport {
  width: number;
  height: number;
  convertToViewportPoint(x: number, y: number): [number, number];
}

export interface PdfjsText {
  str: string;
  dir: "ltr" | "rtl" | "ttb";
  transform: [number, number, number, number, number, number];
  width: number;
  height: number;
}

export interface PdfjsAnnotation {
  subtype: string;
  rect: [number, number, number, number];
  unsafeUrl?: string;
  contentsObj?: { str: string };
  titleObj?: { str: string };
  fieldName?: string;
  alternativeText?: string;
  fieldValue?: string | string[] | null;
  password?: boolean;
  checkBox?: boolean;
  radioButton?: boolean;
  exportValue?: string;
  buttonValue?: string;
}
