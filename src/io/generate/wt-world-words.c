/* Made-up words, in a tongue for each culture. They are proper names, and are never translated. */
#include "wt-world.h"

#include <string.h>

/* A word is a head, any number of middles, and a tail. */
typedef struct {
  const char *heads[24], *middles[8], *tails[14];
  const char *people[10]; /* each with an asterisk for a word */
} Tongue;

/* clang-format off */
static const Tongue tongues[WT_N_CULTURES] = {
  [WT_CULTURE_GOTHIC] = {
    { "Adel", "Alten", "Bern", "Brand", "Dorn", "Eber", "Eisen", "Falken", "Frei", "Gern", "Grau", "Hagen",
      "Hoch", "Kalt", "Kron", "Linden", "Mor", "Nord", "Oster", "Raben", "Rosen", "Stein", "Wolf", "Zell" },
    { "en", "er", "el", "ing", "ers", "a", "in", "ol" },
    { "bach", "berg", "bruck", "burg", "dorf", "feld", "furt", "hain", "heim", "mark", "rode", "stadt", "tal", "au" },
    { "Albrecht von *", "Hedwig von *", "Konrad von *", "Irmgard von *", "Dietmar von *", "Adelheid von *",
      "Prior Ulrich of *", "Abbess Walda of *", "Margrave Otto of *", "Gisela von *" } },
  [WT_CULTURE_ROGALIAN] = {
    { "Ash", "Alder", "Black", "Brad", "Cold", "Craw", "Elm", "Fair", "Hart", "Haw", "Kings", "Lang",
      "Mar", "Nether", "Oak", "Pen", "Red", "Rush", "Stan", "Thorn", "Wen", "Whit", "Wil", "Yar" },
    { "ing", "en", "er", "le", "an", "ers", "i", "ow" },
    { "bury", "by", "combe", "cote", "dale", "field", "ford", "ham", "ley", "stead", "stow", "ton", "wick", "worth" },
    { "Sir Edmund *", "Dame Alys *", "Lord Piers *", "Lady Joan *", "Marshal Hugh *", "Captain Edith *",
      "Sir Walter *", "Dame Cecily *", "Earl Godwin of *", "Margery *" } },
  [WT_CULTURE_DUNNICK] = {
    { "Aber", "Ard", "Auch", "Bal", "Ben", "Blair", "Carn", "Clon", "Craig", "Dal", "Drum", "Dun",
      "Fin", "Glen", "Inver", "Kil", "Kin", "Lis", "Mon", "Pit", "Rath", "Ros", "Strath", "Tul" },
    { "a", "na", "i", "ma", "o", "lie", "an", "ar" },
    { "more", "beg", "garry", "lochy", "nagh", "ross", "darra", "keen", "vane", "lorn", "dour", "rick", "varra", "goyle" },
    { "Angus of *", "Brigid of *", "Fergus of *", "Una of *", "Niall of *", "Sorcha of *",
      "Thane Ewan of *", "Grainne of *", "Red Colm of *", "Ailsa of *" } },
  [WT_CULTURE_HESTRALIAN] = {
    { "Alb", "Aqu", "Bell", "Cal", "Camp", "Cast", "Cor", "Fior", "Font", "Lor", "Luc", "Mar",
      "Mont", "Nov", "Orv", "Pal", "Port", "Rav", "Sal", "Ser", "Tar", "Torr", "Val", "Ver" },
    { "ar", "en", "ell", "im", "ol", "av", "it", "es" },
    { "ano", "ara", "ella", "enza", "etto", "ia", "ino", "ona", "osa", "ento", "isi", "ale", "ezia", "agna" },
    { "Lorenzo da *", "Bianca da *", "Matteo di *", "Livia di *", "Captain Cosimo *", "Contessa Ilaria *",
      "Orsino da *", "Fiammetta *", "Don Ettore *", "Vittoria da *" } },
  [WT_CULTURE_NJORDIC] = {
    { "Arn", "Bjar", "Birk", "Eld", "Frost", "Gaut", "Grim", "Hald", "Hauk", "Hval", "Is", "Jarn",
      "Kald", "Lund", "Myr", "Orm", "Rag", "Sel", "Skag", "Stav", "Svart", "Thor", "Ulf", "Vind" },
    { "a", "ar", "e", "ing", "un", "is", "en", "ur" },
    { "vik", "nes", "holm", "dal", "gard", "stad", "vang", "sund", "by", "voll", "land", "set", "rud", "havn" },
    { "Jarl Eirik of *", "Astrid of *", "Halfdan of *", "Gudrun of *", "Torvald of *", "Jarl Ingrid of *",
      "Ketil of *", "Solveig of *", "Old Sverre of *", "Ragnhild of *" } },
  [WT_CULTURE_CAPACIAN] = {
    { "Aub", "Beau", "Bel", "Bris", "Cham", "Char", "Clair", "Cour", "Dam", "Fleur", "Font", "Gran",
      "Haut", "Jol", "Lav", "Mar", "Mir", "Mont", "Neu", "Pont", "Roch", "Sav", "Val", "Ver" },
    { "e", "en", "ar", "i", "el", "an", "er", "on" },
    { "court", "ville", "mont", "lieu", "vaux", "gny", "chon", "lac", "fort", "nay", "ray", "lune", "voix", "mais" },
    { "Gaston de *", "Aliénor de *", "Renaud de *", "Mahaut de *", "Étienne de *", "Isabeau de *",
      "Chevalier Luc de *", "Blanche de *", "Comte Amaury de *", "Odile de *" } },
  [WT_CULTURE_SHARIQYN] = {
    { "Akh", "Ash", "Bah", "Dar", "Far", "Ghaz", "Had", "Isf", "Jal", "Kash", "Khor", "Mah",
      "Mar", "Nah", "Naz", "Qas", "Ram", "Sab", "Sam", "Shir", "Tab", "Yaz", "Zah", "Zar" },
    { "ar", "ir", "am", "al", "un", "ad", "ez", "iy" },
    { "abad", "an", "ara", "at", "esh", "im", "ira", "iyah", "un", "az", "oum", "akand", "ej", "ud" },
    { "Emir Rashid of *", "Samira of *", "Tariq of *", "Nasrin of *", "Faruq of *", "Emira Zaynab of *",
      "Bahram of *", "Leyla of *", "Harun of *", "Soraya of *" } },
};
/* clang-format on */

static gboolean
is_vowel (char letter)
{
  return strchr ("aeiouy", g_ascii_tolower (letter)) != NULL;
}

/* Whether @word has no run of four consonants or vowels, and no stutter such as "arar". */
static gboolean
is_sayable (const char *word)
{
  int run = 0;

  for (gsize i = 1; word[i]; i++) {
    if (is_vowel (word[i]) != is_vowel (word[i - 1]))
      run = 0;
    else if (++run == 3 || (is_vowel (word[i]) && word[i] == word[i - 1] && word[i] != 'e'))
      return FALSE;
    for (gsize len = 2; len <= 4 && len <= i; len++)
      if (g_ascii_strncasecmp (word + i - len, word + i, len) == 0)
        return FALSE;
  }
  return TRUE;
}

const char *
wt_world_new_word (WtWorld *world, WtCulture culture)
{
  const Tongue *tongue = &tongues[culture];
  g_autoptr (GString) word = g_string_new (NULL);

  /* Words lengthen as the short ones run out. */
  for (guint tries = wt_world_pick (world, 4);; tries++) {
    g_string_assign (word, WT_WORLD_PICK_FROM (world, tongue->heads));
    for (guint middles = tries < 4 ? 0 : 1 + tries / 16; middles > 0; middles--)
      g_string_append (word, WT_WORLD_PICK_FROM (world, tongue->middles));
    g_string_append (word, WT_WORLD_PICK_FROM (world, tongue->tails));
    if (is_sayable (word->str) && g_hash_table_add (world->ids, (gpointer) wt_id (word->str)))
      return wt_id (word->str);
  }
}

const char *
wt_world_new_person (WtWorld *world, WtCulture culture)
{
  const char *pattern = WT_WORLD_PICK_FROM (world, tongues[culture].people);
  return wt_name_after (pattern, wt_world_new_word (world, culture));
}

const char *
wt_name_after (const char *pattern, const char *word)
{
  g_autoptr (GString) name = g_string_new (pattern);
  g_string_replace (name, "*", word, 1);
  return wt_id (name->str);
}

static gboolean
is_taken (WtId id, gconstpointer world)
{
  return g_hash_table_contains (((const WtWorld *) world)->ids, id);
}

WtId
wt_world_new_id (WtWorld *world, const char *name)
{
  WtId id = wt_id_from_name (name, "place", is_taken, world);
  g_hash_table_add (world->ids, (gpointer) id);
  return id;
}
