battle_picture_sources = files(
  'wt-battle-picture.c',
  'wt-battlefield.c',
  'wt-draw-banners.c',
  'wt-draw-blows.c',
  'wt-draw-fighters.c',
)
