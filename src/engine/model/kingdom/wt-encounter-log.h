/* The kinds of log entry of a war encounter and its aftermath. */
#pragma once

#include "wt-log.h"

/* X (NAME, word, rule), each with the fields that it fills. */
#define WT_ENCOUNTER_LOG(X)                                                                        \
  /* hex, faction (the attackers), other_faction */                                                \
  X (BEGAN, "began", "K58")                                                                        \
  /* army, and for the first a roll */                                                             \
  X (INITIATIVE, "initiative", "K59")                                                              \
  X (CROWDED_OUT, "crowded-out", "K101")                                                           \
  X (ROUND, "round", "K60")                                                                        \
  X (TURN, "turn", "K60")                                                                          \
  /* army, other (none for a fortification), thing (a WtWarVerb's word), roll if it has one */     \
  X (ACTED, "acted", NULL)                                                                         \
  /* army, roll; the first two have other */                                                       \
  X (FLAME, "flame", "K44")                                                                        \
  X (ROUT_CHECK, "rout-check", "K61")                                                              \
  X (NERVE, "nerve", "K94")                                                                        \
  X (SURVIVAL, "survival", "K83")                                                                  \
  /* army, amount (HP) */                                                                          \
  X (DAMAGED, "damaged", "K63")                                                                    \
  X (HEALED, "healed", "K10")                                                                      \
  /* army */                                                                                       \
  X (DEFEATED, "defeated", "K83")                                                                  \
  X (DESTROYED, "destroyed", "K84")                                                                \
  X (ROUTED, "routed", "K93")                                                                      \
  X (RALLIED, "rallied", "K68")                                                                    \
  X (RESOLUTE, "resolute", "K61")                                                                  \
  X (FLED, "fled", "K69")                                                                          \
  X (DISTANT, "distant", "K85")                                                                    \
  X (NEAR, "near", "K58")                                                                          \
  X (UNFORTIFIED, "unfortified", "K88")                                                            \
  X (SMITTEN, "smitten", "K106")                                                                   \
  /* army, other */                                                                                \
  X (ENGAGED, "engaged", "K87")                                                                    \
  X (BARRED, "barred", "K58")                                                                      \
  X (DISENGAGED, "disengaged", "K66")                                                              \
  /* army, thing (mired, shaken or weary), amount (its lasting value now; private) */              \
  X (WORSENED, "worsened", "K81")                                                                  \
  X (EASED, "eased", "K81")                                                                        \
  /* army, thing (a WtWarEffectKind's word), amount (its value), other (the one it is against) */  \
  X (AFFECTED, "affected", "K63")                                                                  \
  X (UNAFFECTED, "unaffected", "K63")                                                              \
  /* thing (a WtFortType), amount (damage), limit (HP left) */                                     \
  X (FORT_DAMAGED, "fortification-damaged", "K101")                                                \
  X (FORT_FELL, "fortification-fell", "K101")                                                      \
  /* army, other, thing (a WtWarSetting's word), amount (private) */                               \
  X (OVERRIDDEN, "overridden", "GM")                                                               \
  /* The roll before this had its degree from the GM. */                                           \
  X (RULED, "ruled", "GM")                                                                         \
  /* faction (the winner), other_faction */                                                        \
  X (WON, "won", "K62")                                                                            \
  X (DRAWN, "drawn", "K62")                                                                        \
  /* amount (the rounds without a wound, or 0 where the GM called it) */                           \
  X (STALEMATE, "stalemate", "K62")                                                                \
  /* The rest have faction, and only its side is told. */                                          \
  /* other, amount */                                                                              \
  X (XP, "xp", "K104")                                                                             \
  /* amount (1 for a win, -1 for a loss) */                                                        \
  X (DUEL, "duel", "K105")                                                                         \
  /* roll */                                                                                       \
  X (VICTORY_CHECK, "victory-check", "K102")                                                       \
  X (LOSS_CHECK, "loss-check", "K102")                                                             \
  /* amount, and a roll if it was rolled */                                                        \
  X (UNREST, "unrest", "K102")                                                                     \
  X (TRIUMPH, "triumph", "K102")

#define WT_ENCOUNTER_LOG_ENUMERATOR(name, word, rule) WT_ENCOUNTER_LOG_##name,
typedef enum {
  WT_ENCOUNTER_LOG_BEFORE_FIRST = WT_LOG_FIRST (WT_LOG_ENCOUNTER) - 1,
  WT_ENCOUNTER_LOG (WT_ENCOUNTER_LOG_ENUMERATOR)
} WtEncounterLogKind;
