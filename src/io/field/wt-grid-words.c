#include "wt-grid-words.h"

#include "wt-order-words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define SHORTEST_WITH_TYPO 5
#define FEET_IN_A_SQUARE 100 /* F1 */

static const WtGridWord vocabulary[] = {
  /* Translators: this and the like are what players write in a field battle, parted by "|". Give
   * as many as your language needs; the English ones are always understood. */
  { WT_WORD_MOVE, WT_GRID_NO_HEADING,
    N_ ("move|moves|moving|mv|march|marches|go|goes|ride|rides|walk|run|runs|gallop|step|steps|"
        "sidestep|sidesteps|side step|shift|shifts|slide|head|heads|send|bring|reposition|"
        "shuffle|proceed|proceeds|trot|walks|gallops|slides") },
  { WT_WORD_MOVE, WT_GRID_FORWARD,
    N_ ("advance|advances|advancing|adv|push|pushes|press on|continue|keep going") },
  { WT_WORD_MOVE, WT_GRID_BACK, N_ ("back up|backs up|back off|backpedal|reverse") },
  { WT_WORD_ATTACK, 0,
    N_ ("go at|go straight at|go for|"
        "attack|attacks|attacking|atk|charge|charges|charging|engage|engages|hit|hits|strike|"
        "strikes|fight|fights|assault|smash|crash|keep fighting|keeps fighting|keep attacking|"
        "keeps attacking|continue fighting|continue attacking|continue the attack|fight on|"
        "press the attack|ride down|run down|melee") },
  { WT_WORD_SHOOT, 0,
    N_ ("shoot|shoots|shooting|fire|fires|firing|open fire|loose|looses|loose arrows|volley|"
        "volleys|loose a volley|fire a volley|bombard|target|targets|focus fire|keep shooting|"
        "keep firing|rain arrows|potshot|potshots|shot|let fly") },
  { WT_WORD_TURN, WT_GRID_NO_HEADING,
    N_ ("turn|turns|turning|face|faces|facing|turn to face|turns to face|turn and face|"
        "change facing|rotate|rotates|pivot|pivots|wheel to face|rotate to face|pivot to face") },
  { WT_WORD_TURN, WT_GRID_BACK,
    N_ ("about face|about turn|turn about|turn around|turns around|turn round|wheel about|"
        "wheel around|face about") },
  { WT_WORD_WHEEL, WT_GRID_NO_HEADING, N_ ("wheel|wheels|swing|swings|veer") },
  { WT_WORD_FORM, 0,
    N_ ("form|forms|form up|forms up|reform|adopt|assume|get into|go into|goes into|switch to|"
        "change formation|make") },
  { WT_WORD_UNFORM, 0, N_ ("break|breaks|drop|drops|leave|leaves|come out of|abandon") },
  { WT_WORD_UNFORM, TRUE, N_ ("unform|break ranks|breaks ranks") },
  { WT_WORD_DISENGAGE, 0,
    N_ ("disengage|disengages|break off|breaks off|break away|break contact") },
  { WT_WORD_RETREAT, 0, N_ ("retreat|retreats|retreating") },
  { WT_WORD_FALL_BACK, 0,
    N_ ("fall back|falls back|pull back|pulls back|pull out|withdraw|withdraws|withdrawal|"
        "retire|drop back") },
  { WT_WORD_ORDERLY, 0, N_ ("orderly|in order|in good order|make an orderly|makes an orderly") },
  { WT_WORD_SAVE, 0, N_ ("save|saves|rally|rallies|morale save|steady") },
  { WT_WORD_STAKES, 0,
    N_ ("stakes|plant stakes|plants stakes|place stakes|set stakes|set up stakes|"
        "put down stakes|put up stakes|deploy stakes|drive stakes|plant their stakes") },
  { WT_WORD_HOLD, 0,
    N_ ("hold|holds|holding|hold position|holds position|hold positions|hold the line|hold fast|"
        "hold ground|hold their ground|hold your ground|hold fire|wait|waits|stay|stays|"
        "stay put|stays put|stand|stands|stand fast|stand firm|stand still|stand ground|remain|"
        "remains|halt|pass|do nothing|does nothing|no orders for|stay engaged|stays engaged") },
  { WT_WORD_CONCEDE, TRUE, N_ ("concede|concede the field|concede the battle") },
  { WT_WORD_CONCEDE, FALSE, N_ ("surrender|yield|yield the field") },
  { WT_WORD_MESSAGE, 0,
    N_ ("pm|dm|"
        "message|msg|messenger|tell|word to|note to|letter to|dispatch|rider to|runner to|"
        "send message|send a message|send messenger|send a messenger|send word|send a rider|"
        "send a runner|send a note") },

  { WT_WORD_HEADING, WT_GRID_FORWARD, N_ ("forward|forwards|fwd|fw|ahead|straight on|onward") },
  { WT_WORD_HEADING, WT_GRID_BACK, N_ ("back|backward|backwards|rear") },
  { WT_WORD_HEADING, WT_GRID_LEFT, N_ ("left|and to the left") },
  { WT_WORD_HEADING, WT_GRID_RIGHT, N_ ("right|and to the right") },
  { WT_WORD_HEADING, WT_GRID_NORTH, N_ ("north|n|northward|northwards") },
  { WT_WORD_HEADING, WT_GRID_NORTH_EAST, N_ ("north east|northeast|ne") },
  { WT_WORD_HEADING, WT_GRID_EAST, N_ ("east|e|eastward|eastwards") },
  { WT_WORD_HEADING, WT_GRID_SOUTH_EAST, N_ ("south east|southeast|se") },
  { WT_WORD_HEADING, WT_GRID_SOUTH, N_ ("south|s|southward|southwards|down") },
  { WT_WORD_HEADING, WT_GRID_SOUTH_WEST, N_ ("south west|southwest|sw") },
  { WT_WORD_HEADING, WT_GRID_WEST, N_ ("west|w|westward|westwards") },
  { WT_WORD_HEADING, WT_GRID_NORTH_WEST, N_ ("north west|northwest|nw") },
  { WT_WORD_UP, 0, N_ ("up") },
  { WT_WORD_DIAGONALLY, 0, N_ ("diagonally|diagonal|diag") },
  { WT_WORD_ANGLE, 1, N_ ("half|slightly") },
  { WT_WORD_FULLY, 0,
    N_ ("full|fully|max|maximum|full speed|at full speed|full move|full movement|full distance|"
        "max move|max distance|as far as possible|as far as it can|as far as they can|"
        "all the way|flat out") },
  { WT_WORD_SQUARES, 1, N_ ("square|squares|sq|space|spaces|tile|tiles|cell|cells|paces") },
  { WT_WORD_SQUARES, FEET_IN_A_SQUARE, N_ ("ft|feet") },
  { WT_WORD_ROUND, 0, N_ ("round") },
  { WT_WORD_DEGREES, 0, N_ ("degrees|deg|°") },
  { WT_WORD_FORMED, 0, N_ ("formation|in formation|formed") },
  { WT_WORD_UNFORMED, 0, N_ ("unformed|out of formation|without formation") },
  { WT_WORD_FORMATION, WT_GROUP_WALL, N_ ("wall|shield wall|spearwall|spear wall|lock shields") },
  { WT_WORD_FORMATION, WT_GROUP_WEDGE, N_ ("wedge|wedge up") },
  { WT_WORD_FORMATION, WT_GROUP_RING, N_ ("ring|circle|hedgehog|schiltrom") },

  { WT_WORD_UNITS, WT_GROUP_BOWS, N_ ("archers|archer|bows|bowmen") },
  { WT_WORD_UNITS, WT_GROUP_HANDGUNS, N_ ("handguns|arquebusiers") },
  { WT_WORD_UNITS, WT_GROUP_CANNON, N_ ("cannon|cannons|artillery") },
  { WT_WORD_UNITS, WT_GROUP_GUNS, N_ ("guns|gun") },
  { WT_WORD_UNITS, WT_GROUP_SHOOTERS, N_ ("ranged|shooters|missile troops") },
  { WT_WORD_UNITS, WT_GROUP_MOUNTED, N_ ("cavalry|cav|horse|horsemen|riders") },
  { WT_WORD_UNITS, WT_GROUP_FOOT, N_ ("infantry|foot|footmen") },
  { WT_WORD_UNIT, 0, N_ ("unit|units|number|nr|u|company") },
  { WT_WORD_ALL, 0, N_ ("all|everyone|everybody|everything|every|whole battaile|whole line") },
  { WT_WORD_ALL, 2, N_ ("both") },
  { WT_WORD_REST, 0,
    N_ ("rest|others|everyone else|everybody else|everything else|other|remaining") },
  { WT_WORD_PERSONAL, 0,
    N_ ("my unit|my own unit|personal unit|my bodyguard|my guard|myself|commander's unit") },
  { WT_WORD_ENEMY, 0, N_ ("enemy|enemies|enemy's|foe|hostile") },
  { WT_WORD_NEAREST, 0, N_ ("nearest|closest") },
  { WT_WORD_IN_FRONT, 0, N_ ("in front|in front of them|in front of it|ahead of them|opposite") },
  { WT_WORD_THEM, 0, N_ ("them|same target") },
  { WT_WORD_NUMBER, 1, N_ ("one") },
  { WT_WORD_NUMBER, 2, N_ ("two") },
  { WT_WORD_NUMBER, 3, N_ ("three") },
  { WT_WORD_NUMBER, 4, N_ ("four") },
  { WT_WORD_NUMBER, 5, N_ ("five") },
  { WT_WORD_NUMBER, 6, N_ ("six") },
  { WT_WORD_NUMBER, 7, N_ ("seven") },
  { WT_WORD_NUMBER, 8, N_ ("eight") },

  { WT_WORD_TO, 0, N_ ("up to|back to|to face") },
  { WT_WORD_AT, 0, N_ ("against|upon|vs") },
  { WT_WORD_WITH, 0, N_ ("with|using") },
  { WT_WORD_THROUGH, 0, N_ ("through|thru") },
  { WT_WORD_IF, 0, N_ ("if|should that|should it") },
  { WT_WORD_FAILS, 0,
    N_ ("fails|fail|failed|doesn't work|does not work|they can't|it can't|unsuccessful") },
  { WT_WORD_OTHERWISE, 0,
    N_ ("otherwise|else|or else|if not|failing that|on failure|on a failure|on a fail|on fail") },
  { WT_WORD_FILLER, 0,
    N_ ("in line|abreast|together|"
        "that|this|it|they|their|its|his|her|by|straight|directly|sideways|again|too|as well|"
        "try|tries|attempt|attempts|attempt to|men|lads|boys|shattered|fleeing|roll|in place|"
        "where they are|where it is|where you are|for now|this round|good luck|good luck all|gl|"
        "that's all|that's it|sorry|have|want|i'd like|so|take|takes|use|for|each|"
        "complex action|basic action|in reserve|stay engaged and|stays engaged and|still|"
        "immediately|more|further") },
  /* Translators: real words that are one letter from an order's, and must not pass for typos. */
  { WT_WORD_UNKNOWN, 0, N_ ("change|changes|short|shout|match|marsh|strife|stare|shock|share") },
};

/* Those that the theater's orders have too. */
static const WtGridWord *
find_shared (const char *phrase)
{
  static const WtGridWord shared[] = {
    [WT_ROLE_FILLER] = { .kind = WT_WORD_FILLER },
    [WT_ROLE_ARTICLE] = { .kind = WT_WORD_FILLER },
    [WT_ROLE_MODAL] = { .kind = WT_WORD_FILLER },
    [WT_ROLE_TO] = { .kind = WT_WORD_TO },
    [WT_ROLE_AT] = { .kind = WT_WORD_AT },
    [WT_ROLE_FROM] = { .kind = WT_WORD_FROM },
    [WT_ROLE_AND] = { .kind = WT_WORD_AND },
    [WT_ROLE_THEN] = { .kind = WT_WORD_THEN },
    [WT_ROLE_NONE] = { .kind = WT_WORD_FILLER },
    [WT_ROLE_CONDITION] = { .kind = WT_WORD_CONDITION },
    [WT_ROLE_NEGATION] = { .kind = WT_WORD_NEGATION },
  };
  const GArray *senses = wt_lexicon_find (phrase);

  for (guint i = 0; senses && i < senses->len; i++) {
    WtRole role = g_array_index (senses, WtSense, i).role;
    if (role < G_N_ELEMENTS (shared) && shared[role].kind != WT_WORD_END)
      return &shared[role];
  }
  return NULL;
}

static gpointer
build_lexicon (gpointer unused)
{
  GHashTable *lexicon = g_hash_table_new (g_str_hash, g_str_equal);

  for (gsize i = 0; i < G_N_ELEMENTS (vocabulary); i++)
    wt_lexicon_learn (lexicon, vocabulary[i].phrases, (WtSense){ .value = (int) i });
  return lexicon;
}

static GHashTable *
get_lexicon (void)
{
  static GOnce once = G_ONCE_INIT;
  return g_once (&once, build_lexicon, NULL);
}

static const WtGridWord *
first_word (const GArray *senses)
{
  return &vocabulary[g_array_index (senses, WtSense, 0).value];
}

const WtGridWord *
wt_grid_word_find (const char *phrase)
{
  const GArray *senses = g_hash_table_lookup (get_lexicon (), phrase);
  return senses ? first_word (senses) : find_shared (phrase);
}

/* A battle is never conceded by a slip of the finger. */
static gboolean
forgives (WtWordKind kind)
{
  return kind == WT_WORD_UNITS ||
         (kind >= WT_WORD_MOVE && kind <= WT_WORD_ORDERLY && kind != WT_WORD_CONCEDE);
}

const WtGridWord *
wt_grid_word_near (const char *word)
{
  const WtGridWord *found = NULL;
  GHashTableIter iter;
  gpointer phrase;
  gpointer senses;

  g_hash_table_iter_init (&iter, get_lexicon ());
  while (g_hash_table_iter_next (&iter, &phrase, &senses)) {
    const WtGridWord *near = first_word (senses);
    if (*(const char *) phrase != *word || strlen (phrase) < SHORTEST_WITH_TYPO ||
        !forgives (near->kind) || !wt_is_one_slip (word, phrase))
      continue;
    if (found && found != near)
      return NULL;
    found = near;
  }
  return found;
}
