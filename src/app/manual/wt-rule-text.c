#include "wt-rule-text.h"

const WtManualPage *
wt_rule_text_page (WtSystem system)
{
  g_autofree char *path = g_strconcat ("rules/", wt_system_words.words[system], ".md", NULL);
  return wt_manual_find (NULL, path).page;
}

const GPtrArray *
wt_rule_text_get (WtSystem system)
{
  const WtManualPage *page = wt_rule_text_page (system);
  return page ? wt_manual_passages (page) : NULL;
}

WtSystem
wt_rule_text_system (const char *id)
{
  if (id && *id == 'K')
    return WT_SYSTEM_KINGDOM;
  return id && *id == 'F' ? WT_SYSTEM_FIELD : WT_SYSTEM_THEATER;
}

int
wt_rule_text_find (const char *id)
{
  const GPtrArray *passages = wt_rule_text_get (wt_rule_text_system (id));

  for (guint i = 0; id && passages && i < passages->len; i++)
    if (g_strcmp0 (((const WtPassage *) passages->pdata[i])->id, id) == 0)
      return (int) i;
  return -1;
}

WtManualPlace
wt_rule_text_follow (const WtManualPage *from, const char *address)
{
  int rule = strpbrk (address, ".#") ? -1 : wt_rule_text_find (address);

  if (rule < 0)
    return wt_manual_find (from, address);
  return (WtManualPlace){ wt_rule_text_page (wt_rule_text_system (address)), rule };
}
