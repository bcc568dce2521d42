# Explains a report, and never changes a mark. Like the engine, it opens no file.
if(TARGET engine-score)
    nqlab_library(tutor/text USES engine/score)
endif()
if(TARGET engine-pipeline)
    nqlab_library(tutor/replay USES engine/pipeline engine/json)
    nqlab_library(tutor/quiz USES tutor/replay)
endif()
