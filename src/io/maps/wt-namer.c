#include "wt-namer.h"

#include "wt-id.h"

#include <string.h>

#define PICK_FROM(namer, array) ((array)[wt_namer_pick (namer, G_N_ELEMENTS (array))])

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

guint
wt_namer_pick (WtNamer *namer, guint count)
{
  return wt_dice_pick (wt_dice_key_number (namer->key, namer->n_lots++), count);
}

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
wt_namer_word (WtNamer *namer, WtCulture culture)
{
  const Tongue *tongue = &tongues[culture];
  g_autoptr (GString) word = g_string_new (NULL);

  /* Words lengthen as the short ones run out. */
  for (guint tries = wt_namer_pick (namer, 4);; tries++) {
    g_string_assign (word, PICK_FROM (namer, tongue->heads));
    for (guint middles = tries < 4 ? 0 : 1 + tries / 16; middles > 0; middles--)
      g_string_append (word, PICK_FROM (namer, tongue->middles));
    g_string_append (word, PICK_FROM (namer, tongue->tails));
    if (is_sayable (word->str) && g_hash_table_add (namer->taken, (gpointer) wt_id (word->str)))
      return wt_id (word->str);
  }
}

const char *
wt_namer_person (WtNamer *namer, WtCulture culture)
{
  const char *pattern = PICK_FROM (namer, tongues[culture].people);
  return wt_name_after (pattern, wt_namer_word (namer, culture));
}

const char *
wt_name_after (const char *pattern, const char *word)
{
  g_autoptr (GString) name = g_string_new (pattern);
  g_string_replace (name, "*", word, 1);
  return wt_id (name->str);
}

static const char *
water_pattern (WtNamer *namer, WtSetting setting)
{
  static const char *const lakes[] = { "Lake *", "* Water", "* Mere" };
  static const char *const bays[] = { "Bay of *", "Gulf of *", "* Bay", "* Firth" };
  static const char *const coasts[] = { "* Sound", "Sea of *", "* Reach", "* Bight", "* Roads" };
  static const char *const deeps[] = { "* Deep", "Sea of *", "* Main", "* Banks" };

  if (setting.lake && (setting.dry > 1 || setting.wet == 0))
    return PICK_FROM (namer, lakes);
  if (setting.dry == 0)
    return PICK_FROM (namer, deeps);
  return setting.dry > setting.wet + 1 ? PICK_FROM (namer, bays) : PICK_FROM (namer, coasts);
}

const char *
wt_namer_pattern (WtNamer *namer, WtSetting setting)
{
  static const char *const patterns[WT_TERRAIN_WATER][6] = {
    [WT_TERRAIN_PLAINS] = { "*", "*", "*", "*", "*", "*" },
    [WT_TERRAIN_HILLS] = { "*", "*", "*", "*", "* Downs", "* Moor" },
    [WT_TERRAIN_FOREST] = { "*", "*", "*", "* Wood", "* Weald", "* Chase" },
    [WT_TERRAIN_SWAMP] = { "*", "*", "* Fen", "* Marsh", "* Mire", "* Moss" },
    [WT_TERRAIN_MOUNTAINS] = { "*", "Mount *", "* Peaks", "* Pass", "* Crags", "* Fells" },
  };

  if (setting.terrain == WT_TERRAIN_WATER)
    return water_pattern (namer, setting);
  if (setting.wet > 0 && setting.dry == 0)
    return "Isle of *";
  return PICK_FROM (namer, patterns[setting.terrain]);
}
