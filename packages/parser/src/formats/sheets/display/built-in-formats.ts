const DATE = "yyyy-mm-dd";

/** The formats that a file names by number alone. All dates come out alike, so one code serves. */
const IDS_BY_CODE: Record<string, number[]> = {
  "0": [1, 59],
  "0.00": [2, 60],
  "#,##0": [3, 61],
  "#,##0.00": [4, 62],
  "$#,##0;($#,##0)": [5, 6, 42, 63, 64],
  "$#,##0.00;($#,##0.00)": [7, 8, 44, 65, 66],
  "0%": [9, 67],
  "0.00%": [10, 68],
  "0.00E+00": [11],
  "# ?/?": [12, 69],
  "# ??/??": [13, 70],
  // From 27 to 58 the East Asian locales, from 59 Thai.
  [DATE]: [
    14, 15, 16, 17, 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58, 71, 72, 73,
    74, 81,
  ],
  "h:mm AM/PM": [18],
  "h:mm:ss AM/PM": [19],
  "h:mm": [20, 32, 75],
  "h:mm:ss": [21, 33, 76],
  [`${DATE} h:mm`]: [22, 77],
  "#,##0;(#,##0)": [37, 38, 41],
  "#,##0.00;(#,##0.00)": [39, 40, 43],
  "mm:ss": [45, 78],
  "[h]:mm:ss": [46, 79],
  "mm:ss.0": [47, 80],
  "##0.0E+0": [48],
};

export const BUILT_IN_FORMATS: ReadonlyMap<number, string> = new Map(
  Object.entries(IDS_BY_CODE).flatMap(([code, ids]) => ids.map((id) => [id, code] as const)),
);
