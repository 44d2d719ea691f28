#include "wt-square.h"

#include <string.h>

#define LETTERS 26

WtTag
wt_column_label (int x)
{
  char last = (char) ('A' + x % LETTERS);
  return x < LETTERS ? (WtTag){ { last } } : (WtTag){ { (char) ('A' + x / LETTERS - 1), last } };
}

WtTag
wt_square_label (WtSquare square)
{
  if (square == WT_NO_SQUARE)
    return (WtTag){ "" };
  WtTag label = wt_column_label (wt_square_x (square));
  gsize used = strlen (label.text);
  g_snprintf (label.text + used, sizeof label.text - used, "%d", wt_square_y (square) + 1);
  return label;
}

WtSquare
wt_square_parse (const char *text)
{
  int column = 0;
  guint64 row;

  for (; g_ascii_isalpha (*text) && column <= LETTERS; text++)
    column = column * LETTERS + g_ascii_toupper (*text) - 'A' + 1;
  if (!g_ascii_string_to_unsigned (text, 10, 1, WT_MAX_SQUARES, &row, NULL))
    return WT_NO_SQUARE;
  return wt_square (column - 1, (int) row - 1);
}
