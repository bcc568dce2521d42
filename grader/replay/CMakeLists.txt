nqlab_library(replay animation.cpp replay_page.cpp run.cpp USES nqlab-render)
