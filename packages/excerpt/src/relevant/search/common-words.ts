/** English words that carry no subject. In any other language, their frequency discounts them. */
export const FUNCTION_WORDS: ReadonlySet<string> = new Set(
  `about also am an and any are as at be been being but by can could did do does for from had has
  have he her here him his how i if in into is it its many me much my of on or our s she should so
  some such than that the their them then there these they this those to was we were what when where
  whether which who whom whose why will with would you your`.split(/\s+/),
);

/**
 * Words that say what to do with a file, and not what about. They count for little, and a question
 * of these alone points to no passage.
 */
export const REQUEST_WORDS = `a according all answer attached attachment based brief briefly
  bullet content deck describe document each explain few file following
  format gist give help highlight idea important key like list main mentioned more most need no not
  only outline overall overview paper paragraph pdf please point presentation provide question read
  report review say sentence short show shown spreadsheet summarise summarize summary takeaway
  tell text tl dr tldr topic use using want whole write yes
  fasse zusammen zusammenfassung dieses dokument bitte résume résumez ce resumen este documento
  请总结一下这个文件 概括这份文档的内容 この文書を要約してください 이 문서를 요약해`;
