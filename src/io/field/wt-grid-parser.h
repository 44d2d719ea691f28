/* Reading one statement: some units, and what they are to do.
 *
 * The parser never guesses. Where the words allow several things it calls wt_parser_choose(), and
 * the statement is read again for each answer; those readings become a question's candidates. */
#pragma once

#include "wt-grid-terms.h"

#include <glib/gi18n-lib.h>

#define WT_MOST_READINGS 16
#define WT_MOST_CHOICES 8

/* What a statement is read against. */
typedef struct {
  const WtGridBattle *view;
  const char *line;
  const WtGridTerm *terms;
  guint len;
  const WtList *earlier; /* WtGridOrder: of the statements before */
  const WtList *subject; /* WtGridUnit: whom it is for, if it names nobody */
} WtStatement;

typedef struct {
  GPtrArray *readings; /* WtList of WtGridOrder; with no problem, exactly one */
  char *problem;       /* (nullable) */
  WtList *subject;     /* WtGridUnit: the last that it named, where there is no doubt of them */
  gboolean heading;    /* it names them and no more, for the lines below */
} WtMeanings;

WtMeanings wt_statement_read (const WtStatement *statement);
void wt_meanings_clear (WtMeanings *meanings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WtMeanings, wt_meanings_clear)
/* Returns: (transfer full) (nullable): the unit that its strange words stand for, if taking them so
 * brings it nearer to meaning @orders. */
WtGridNickname *wt_statement_find_nickname (const WtStatement *statement, const WtList *orders);

/* The rest is for the files of the parser. */
typedef struct {
  const WtStatement *statement;
  const WtGridBattle *view;
  GArray *terms; /* WtGridTerm, borrowed: those that are yet to be read */
  WtList *subject, *orders;
  gboolean only_rest;  /* the subject is "everyone else" */
  gboolean after_verb; /* the subject that is being read follows its verb */
  int last_target;
  guint said_from, said_to; /* the bytes of the line that the last pick of units came from */

  char *problem;
  gboolean failed;
  guint n_choices;
  guint answers[WT_MOST_CHOICES], counts[WT_MOST_CHOICES];
} WtParser;

const WtGridTerm *wt_parser_term (const WtParser *parser, guint ahead);
#define wt_parser_peek(parser, ahead) (wt_parser_term (parser, ahead)->kind)
/* Returns: the term that it passes. */
WtGridTerm wt_parser_next (WtParser *parser);
gboolean wt_parser_accept (WtParser *parser, WtWordKind kind);
/* Returns: (transfer none): those bytes of the line. */
const char *wt_parser_quote (const WtParser *parser, guint start, guint end);

/* The reading goes on, but only as a candidate. The first problem is the one that is told. */
void wt_parser_doubt (WtParser *parser, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* The reading comes to nothing. Takes the same arguments. */
#define wt_parser_fail(parser, ...) (wt_parser_doubt (parser, __VA_ARGS__), (parser)->failed = TRUE)
/* For after a doubt. Returns: one of @count answers, from 0; with none, the reading fails. */
guint wt_parser_choose (WtParser *parser, guint count);

/* Returns: (transfer full): @unit as the orders so far would leave it. */
WtGridUnit *wt_parser_pose (const WtParser *parser, const WtGridUnit *unit);

/* In wt-grid-parse-units.c. */
/* Reads a list of his own units, and makes it the subject. */
void wt_parse_subject (WtParser *parser);
/* Asks for a subject where there is none. Returns: whether there now is. */
gboolean wt_parse_need_subject (WtParser *parser);
/* Each returns a unit's number, or 0 where the reading fails. */
int wt_parse_target (WtParser *parser, gboolean melee);
int wt_parse_shattered (WtParser *parser);

/* In wt-grid-parse-ways.c. Each reads what follows @verb, and adds the orders. */
void wt_parse_move (WtParser *parser, const WtGridTerm *verb);
void wt_parse_turn (WtParser *parser, const WtGridTerm *verb);
void wt_parse_withdrawal (WtParser *parser, const WtGridTerm *verb);
/* Turns the turns that await it, as in "wheel left and charge", toward @target. */
void wt_parse_aim_turns (WtParser *parser, int target);

/* In wt-grid-parse-deeds.c. */
void wt_parse_statement (WtParser *parser);
