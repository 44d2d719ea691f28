make_campaign = executable('make-campaign', 'make-campaign.c', dependencies: support_dep)
