nqlab_library(stage archive.cpp candidates.cpp names.cpp source_text.cpp submission.cpp tokens.cpp
    tuning.cpp upload.cpp
    USES nqlab-report LibArchive::LibArchive)
