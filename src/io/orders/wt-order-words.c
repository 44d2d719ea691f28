#include "wt-order-words.h"

#include "wt-language.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define SHORTEST_WITH_TYPO 5

#define VERB(kind) WT_ROLE_VERB, WT_ORDER_##kind
static const struct {
  WtRole role;
  int value;
  const char *phrases;
} vocabulary[] = {
  /* Translators: this and the like are what players write, parted by "|". Give as many as your
   * language needs; the English ones are always understood. A word in two lists means either. */
  { VERB (ATTACK), N_ ("attack|attacks|attacking|atk|att|hit|hits|strike|strikes|charge|charges|"
                       "assault|assaults|engage|engages|fight|smash|crush|go after|"
                       "kill|destroy|slay|intercept|hunt|hunt down|chase|pursue|vs|versus|"
                       "launch an attack") },
  { VERB (DEPLOY), N_ ("deploy|deploys|deploying|move|moves|moving|march|marches|marching|go|goes|"
                       "going|send|head|heads|advance|advances|ride|travel|redeploy|relocate|"
                       "return|go back|head back|fall back|pull back|retreat|withdraw|"
                       "retreats|withdraws|returns|falls back|rides|travels|proceed|sail|sails|"
                       "head for|heads for|make for|march for|ride for|enter|enters|"
                       "flee to|run to|push into|push on") },
  { VERB (RAID), N_ ("raid|raids|raiding|burn|burns|burn down|pillage|plunder|sack|torch|ravage|"
                     "pillages|plunders|sacks|raze|loot|loots") },
  { VERB (GARRISON), N_ ("garrison|garrisons|garrisoning|man the post|"
                         "man the command post") },
  { VERB (SUPPORT), N_ ("support|supports|supporting|supp|sup|back up|backs up|backup|help|helps|"
                        "assist|assists|aid|aids|reinforce|reinforces|support for|cover|covers") },
  { VERB (RALLY), N_ ("rally|rallies|rallying|recover|rest and recover") },
  { VERB (LAY_AMBUSH), N_ ("lay ambush|lays ambush|lay an ambush|set an ambush|set ambush|ambush|"
                           "set up an ambush|set up ambush|lie in wait|lies in wait|lay in wait|"
                           "lie in ambush|set a trap|lay a trap|lay in ambush|wait in ambush|"
                           "prepare an ambush|prepare ambush|sets an ambush|lays an ambush") },
  { VERB (DEFEND), N_ ("defend|defends|defending|def|defence|defense|dig in|digs in|guard|guards|"
                       "hold|holds|hold the line|hold position|stand firm|stand fast|protect|"
                       "hold fast|hold ground|stand ground|hunker down|"
                       "stand your ground|hold their ground|hold our ground|go defensive|"
                       "defensive|defensive position|defensive positions|"
                       "take up defensive positions|take defensive positions") },
  { VERB (FORCED_MARCH),
    N_ ("forced march|force march|forced marches|force marches|forcemarch|fm") },
  { VERB (LAST_STAND),
    N_ ("last stand|make a last stand|fight to the death|fights to the death|"
        "fight to the last|fight to the last man|defend to the death|hold to the last man") },
  { VERB (REORGANIZE), N_ ("reorganize|reorganise|reorg|reform|regroup|split|refit") },
  { VERB (FORTIFY), N_ ("fortify|fortifies|fortifying|build walls|build a wall|build works|"
                        "build fortifications|build field works|field works") },
  { VERB (DISMISS), N_ ("dismiss|disband") },
  { VERB (HOLD), N_ ("hold|holds|hold position|wait|pass|skip|do nothing") },
  { WT_ROLE_MERGE, 0, N_ ("merge|merges|combine") },
  { WT_ROLE_DOWNTIME, WT_DOWNTIME_SCOUT, N_ ("scout|scouts|scouting|recon|spy") },
  { WT_ROLE_DOWNTIME, WT_DOWNTIME_LABOR, N_ ("loot|bury|labor|labour") },
  { WT_ROLE_DOWNTIME, WT_DOWNTIME_CEREMONY, N_ ("ceremony|ceremonies") },
  { WT_ROLE_VIGILANCE, 0, N_ ("vigilance|vig") },
  { WT_ROLE_POST, 0, N_ ("post|command post") },
  { WT_ROLE_TO, 0,
    N_ ("to|into|toward|towards|back to|back into|over to|up to|down to|onto|going to|"
        "is to|are to|is going to|are going to|i'm going to|we're going to|->") },
  { WT_ROLE_AT, 0, N_ ("in|at|on") },
  { WT_ROLE_FROM, 0, N_ ("from|out of") },
  { WT_ROLE_VIA, 0, N_ ("via|through|thru|by way of") },
  { WT_ROLE_WITH, 0, N_ ("with|using|use|take|bring|have|want|i'd like|would like") },
  { WT_ROLE_AND, 0, N_ ("and|also|,|.|+|&") },
  { WT_ROLE_THEN, 0,
    N_ ("then|next|after that|afterwards|followed by|finally|lastly|;|"
        "first then|first, then") },
  { WT_ROLE_BEFORE, 0, N_ ("before") },
  { WT_ROLE_NUMBER, 1, N_ ("first|firstly") },
  { WT_ROLE_NUMBER, 2, N_ ("second|secondly") },
  { WT_ROLE_NUMBER, 3, N_ ("third|thirdly") },
  { WT_ROLE_NUMBER, 4, N_ ("fourth") },
  { WT_ROLE_NUMBER, 5, N_ ("fifth") },
  { WT_ROLE_NUMBER, 6, N_ ("sixth") },
  /* Translators: include the word that heads the rows of an order slip. */
  { WT_ROLE_PHASE, 0, N_ ("phase|in phase") },
  { WT_ROLE_TIMES, 2, N_ ("twice|x2|2x|x 2|two times") },
  { WT_ROLE_TIMES, 3, N_ ("thrice|x3|3x|x 3|three times") },
  { WT_ROLE_ALL, 2, N_ ("both|both forces") },
  { WT_ROLE_ALL, 0, N_ ("all|all forces|everyone|everybody") },
  { WT_ROLE_NONE, 0, N_ ("n/a|na|none|nothing|nil|no order|no orders") },
  { WT_ROLE_CONDITION, 0,
    N_ ("if|unless|when|whenever|until|once|after|while|otherwise|else|or|"
        "either|in case|provided|depending|maybe|perhaps|able|?|/") },
  { WT_ROLE_NEGATION, 0,
    N_ ("no|not|don't|doesn't|won't|can't|cannot|never|stop|cancel|avoid|"
        "except|without|instead|scratch|ignore") },
  { WT_ROLE_ARTICLE, 0, N_ ("the|a|an|my|our|your|those|these") },
  { WT_ROLE_MODAL, 0, N_ ("should|must|is|are|i'm|am|stay and|stays and|try to") },
  { WT_ROLE_FILLER, 0,
    N_ ("please|pls|plz|thanks|thx|ty|thank you|cheers|hi|hello|hey|ok|okay|i|"
        "we|i'll|we'll|will|shall|let's|just|now|here|order|orders|of|go|send|"
        "want to|i'd like to|would like to|gonna|really|this turn|this chapter|"
        "for this turn|for this chapter|orders for|troops|the troops|my troops|our troops|"
        "the men|my men|our position|this position|to the ground|"
        "🙂|😊|😀|👍|🙏") },
};

static void
clear_token (gpointer token)
{
  g_free (((WtToken *) token)->text);
}

GArray *
wt_tokens_new (const char *text)
{
  GArray *tokens = g_array_new (FALSE, FALSE, sizeof (WtToken));

  g_array_set_clear_func (tokens, clear_token);
  if (text)
    wt_tokens_add (tokens, text, WT_CELL_FREE);
  return tokens;
}

static gboolean
is_in (const char *set, gunichar c)
{
  return c && g_utf8_strchr (set, -1, c);
}

/* A letter with no Latin spelling stays as it is. */
static void
append_letter (GString *word, gunichar c)
{
  char letter[8] = { 0 };

  /* GLib spells these "oe" and "aa", where a player who lacks them drops the mark. */
  if (c >= 0x80 && is_in ("øØåÅ", c))
    c = is_in ("øØ", c) ? 'o' : 'a';
  g_unichar_to_utf8 (g_unichar_tolower (c), letter);
  g_autofree char *plain = c < 0x80 ? NULL : g_str_to_ascii (letter, "C");
  g_string_append (word, plain && !strchr (plain, '?') ? plain : letter);
}

/* Whether @at, in the word that begins at @start, ends a French article or preposition that is
 * joined to a name, as in "d'Arras". */
static gboolean
ends_elision (const char *start, const char *at)
{
  return at == start + 1 && is_in ("dl", (guchar) *start) && is_in ("'’", g_utf8_get_char (at)) &&
         g_unichar_isupper (g_utf8_get_char (g_utf8_next_char (at)));
}

static char *
take_word (const char **at)
{
  static const char *const ordinals[][2] = {
    { "1st", "first" },  { "2nd", "second" }, { "3rd", "third" },
    { "4th", "fourth" }, { "5th", "fifth" },  { "6th", "sixth" },
  };
  GString *word = g_string_new (NULL);

  for (const char *start = *at; !ends_elision (start, *at); *at = g_utf8_next_char (*at)) {
    gunichar c = g_utf8_get_char (*at);
    if (g_unichar_isalnum (c))
      append_letter (word, c);
    else if (!g_unichar_ismark (c) && !is_in ("'’", c))
      break;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (ordinals); i++)
    if (strcmp (word->str, ordinals[i][0]) == 0)
      g_string_assign (word, ordinals[i][1]);
  return g_string_free (word, FALSE);
}

void
wt_tokens_add (GArray *tokens, const char *text, WtCell cell)
{
  const char *whole = text;

  text += strspn (text, " ");
  for (const char *at = text; *at;) {
    const char *start = at;
    gunichar c = g_utf8_get_char (at);
    WtToken token = { .is_word = g_unichar_isalnum (c), .cell = cell };

    if (token.is_word) {
      token.text = take_word (&at);
      token.numbers = strspn (token.text, "0123456789") == strlen (token.text) && at - start <= 2 &&
                      (start == text || start[-1] == '#' || is_in (".):", (guchar) *at));
    } else {
      at = g_utf8_next_char (at);
      if (is_in (">→⇒➡", c))
        token.text = g_strdup (">");
      else if (c == '\n')
        token.text = g_strdup (";");
      else if (!g_unichar_isspace (c) && !g_unichar_iszerowidth (c) &&
               !is_in ("-–—=:|!*_#•@()[]\"“”«»'‘’`", c))
        token.text = g_strndup (start, at - start);
    }
    token.start = start - whole;
    token.end = at - whole;
    if (token.text)
      g_array_append_val (tokens, token);
  }
}

char *
wt_tokens_join (const GArray *tokens, guint first, guint len, const char *glue)
{
  GString *text = g_string_new (NULL);

  for (guint i = first; i < first + len; i++) {
    g_string_append (text, i > first ? glue : "");
    g_string_append (text, g_array_index (tokens, WtToken, i).text);
  }
  return g_string_free (text, FALSE);
}

gboolean
wt_is_one_slip (const char *a, const char *b)
{
  while (*a && *a == *b)
    a++, b++;
  if (!*a || !*b)
    return strlen (a) + strlen (b) == 1;
  return strcmp (a + 1, b + 1) == 0 || strcmp (a + 1, b) == 0 || strcmp (a, b + 1) == 0 ||
         (a[0] == b[1] && a[1] == b[0] && strcmp (a + 2, b + 2) == 0);
}

static void
learn (GHashTable *lexicon, const char *list, WtSense sense)
{
  g_auto (GStrv) phrases = g_strsplit (list, "|", -1);

  for (char **phrase = phrases; *phrase; phrase++) {
    g_autoptr (GArray) tokens = wt_tokens_new (*phrase);
    g_autofree char *key = wt_tokens_join (tokens, 0, tokens->len, " ");
    GArray *senses = g_hash_table_lookup (lexicon, key);
    if (!senses) {
      senses = g_array_new (FALSE, FALSE, sizeof (WtSense));
      g_hash_table_insert (lexicon, g_steal_pointer (&key), senses);
    }
    g_array_append_val (senses, sense);
  }
}

void
wt_lexicon_learn (GHashTable *lexicon, const char *phrases, WtSense sense)
{
  const char *translated = wt_language_words (NULL, phrases);

  learn (lexicon, phrases, sense);
  if (strcmp (translated, phrases) != 0)
    learn (lexicon, translated, sense);
}

static gpointer
build_lexicon (gpointer unused)
{
  GHashTable *lexicon = g_hash_table_new (g_str_hash, g_str_equal);

  for (gsize i = 0; i < G_N_ELEMENTS (vocabulary); i++) {
    WtSense sense = { .role = vocabulary[i].role, .value = vocabulary[i].value };
    wt_lexicon_learn (lexicon, vocabulary[i].phrases, sense);
  }
  return lexicon;
}

static GHashTable *
get_lexicon (void)
{
  static GOnce once = G_ONCE_INIT;
  return g_once (&once, build_lexicon, NULL);
}

const GArray *
wt_lexicon_find (const char *phrase)
{
  return g_hash_table_lookup (get_lexicon (), phrase);
}

static gpointer
build_final_verbs (gpointer unused)
{
  GHashTable *verbs = g_hash_table_new (g_str_hash, g_str_equal);

  /* Translators: those of your words for orders that follow their target or formation, as in the
   * German "Wölfe angreifen", parted by "|". If there are none, repeat the English. */
  wt_lexicon_learn (verbs, N_ ("verbs after their target"), (WtSense){ .role = WT_ROLE_VERB });
  return verbs;
}

gboolean
wt_lexicon_follows_target (const char *phrase)
{
  static GOnce once = G_ONCE_INIT;
  return g_hash_table_contains (g_once (&once, build_final_verbs, NULL), phrase);
}

static gpointer
build_common_words (gpointer unused)
{
  GHashTable *words = g_hash_table_new (g_str_hash, g_str_equal);

  /* Translators: single words, parted by "|", that players use in their ordinary sense, and that
   * may happen to be part of a name or one letter away from an order's. Give your language's own.
   */
  wt_lexicon_learn (
      words,
      N_ ("north|south|east|west|northeast|northwest|southeast|southwest|left|right|centre|center|"
          "middle|front|rear|flank|forward|back|home|away|there|where|near|far|out|off|over|under|"
          "down|up|inside|outside|around|along|ahead|behind|border|her|him|them|they|their|his|"
          "it|its|you|us|me|this|that|any|some|one|ones|each|every|other|others|another|rest|more|"
          "most|same|enemy|enemies|ally|allies|friend|friends|army|men|dawn|dusk|day|night|noon|"
          "morning|evening|today|tomorrow|soon|late|later|early|last|again|ever|still|fast|hard|"
          "good|great|well|new|old|best|depend|attach"),
      (WtSense){ .role = WT_ROLE_UNKNOWN });
  return words;
}

gboolean
wt_lexicon_is_common (const char *word)
{
  static GOnce once = G_ONCE_INIT;
  return g_hash_table_contains (g_once (&once, build_common_words, NULL), word);
}

static gpointer
build_describing_words (gpointer unused)
{
  GHashTable *words = g_hash_table_new (g_str_hash, g_str_equal);

  /* Translators: single words, parted by "|", that pick a unit out by how things stand, and so may
   * mean another one next turn. Give your language's own. */
  wt_lexicon_learn (
      words,
      N_ ("weak|weaker|weakest|strong|stronger|strongest|big|bigger|biggest|large|larger|largest|"
          "small|smaller|smallest|nearer|nearest|nearby|close|closer|closest|farthest|furthest|"
          "leftmost|rightmost|foremost|easiest|fastest|slowest|freshest|fresh|tired|hurt|wounded|"
          "broken|fleeing|running|leading|remaining|surviving|exposed|whatever|whichever|whoever|"
          "someone|somebody|something|anyone|anybody|anything|target|these|those"),
      (WtSense){ .role = WT_ROLE_UNKNOWN });
  return words;
}

gboolean
wt_lexicon_may_be_nickname (const char *text)
{
  static GOnce once = G_ONCE_INIT;
  GHashTable *describing = g_once (&once, build_describing_words, NULL);
  g_autoptr (GArray) tokens = wt_tokens_new (text);
  gboolean particular = FALSE;

  for (guint i = 0; i < tokens->len; i++) {
    const char *word = g_array_index (tokens, WtToken, i).text;
    if (g_hash_table_contains (describing, word))
      return FALSE;
    particular = particular || !wt_lexicon_is_common (word);
  }
  return particular;
}

/* Only an order's own name is forgiven a typo: too many words are a slip from an everyday one. */
void
wt_lexicon_add_near (const char *word, GArray *senses)
{
  for (WtOrderKind kind = 0; kind < WT_N_ORDER_KINDS; kind++) {
    const char *name = kind == WT_ORDER_LAY_AMBUSH ? "ambush" : wt_order_types[kind].name;
    WtSense sense = { WT_ROLE_VERB, (int) kind, NULL, WT_FIT_LOOSE };
    if (strlen (name) >= SHORTEST_WITH_TYPO && name[0] == word[0] && wt_is_one_slip (word, name) &&
        !wt_lexicon_is_common (word))
      g_array_append_val (senses, sense);
  }
}
