#include "wt-sheet-times.h"

#include <string.h>

#define DIGITS "0123456789"

/* Returns: (transfer full): @text, with a date such as "14 Mar 2027" as "2027-03-14". Such a date
 * has two numbers, the second of four digits, so its day cannot be taken for anything else. */
static char *
in_figures (const char *text)
{
  const char *day = text + strcspn (text, DIGITS);
  const char *gap = day + strspn (day, DIGITS);
  const char *year = gap + strcspn (gap, DIGITS);
  const char *rest = year + strspn (year, DIGITS);
  GDate date = { 0 };

  if (gap - day <= 2 && rest - year == 4) {
    g_autofree char *words = g_strndup (text, (gsize) (rest - text));
    g_date_set_parse (&date, words);
  }
  if (!g_date_valid (&date))
    return g_strdup (text);
  return g_strdup_printf ("%d-%02d-%02d%s", g_date_get_year (&date), (int) g_date_get_month (&date),
                          g_date_get_day (&date), rest);
}

/* Returns: a figure that grows with time, or -1. @day_first: for a date with the year last. */
static double
time_value (const char *written, gboolean day_first)
{
  g_autofree char *text = in_figures (written);
  g_autofree char *lower = g_ascii_strdown (text, -1);
  double n[6] = { 0 };
  guint count = 0;

  for (char *at = lower; count < G_N_ELEMENTS (n) && (at = strpbrk (at, DIGITS));) {
    if (count == 5 && at[-1] != ':')
      break;
    n[count++] = (double) g_ascii_strtoull (at, &at, 10);
  }
  if (count < 3)
    return strspn (text, DIGITS ".,") == strlen (text)
               ? g_ascii_strtod (g_strdelimit (lower, ",", '.'), NULL)
               : -1;
  gboolean year_first = n[0] > 31;
  double year = n[year_first ? 0 : 2];
  double month = n[year_first || day_first ? 1 : 0];
  double day = n[year_first ? 2 : !day_first];
  gboolean afternoon = strstr (lower, "pm") != NULL;
  double hour = (n[3] == 12 && (afternoon || strstr (lower, "am")) ? 0 : n[3]) + 12 * afternoon;

  if (month > 12 || day > 31 || strspn (text, DIGITS "/.-") < strlen ("1/1/27"))
    return -1;
  return ((((year * 13 + month) * 32 + day) * 24 + hour) * 60 + n[4]) * 60 + n[5];
}

gboolean
wt_sheet_compare_times (const char *a, const char *b, int *order)
{
  gboolean known = a == b;

  *order = 0;
  for (int day_first = 0; a && b && a != b && day_first < 2; day_first++) {
    double first = time_value (a, day_first);
    double second = time_value (b, day_first);
    int sign = (first > second) - (first < second);
    if (first < 0 || second < 0)
      continue;
    if (known && sign != *order)
      return FALSE;
    known = TRUE;
    *order = sign;
  }
  return known;
}
