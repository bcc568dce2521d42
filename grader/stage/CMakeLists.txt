nqlab_library(stage archive.cpp names.cpp source_text.cpp submission.cpp upload.cpp
    USES nqlab-report LibArchive::LibArchive)
