# The decisions of a batch, as functions on plain values.
nqlab_library(course WITH course/tables course/people course/marks course/sheets course/timeline course/review
    USES tutor/quiz NEEDS date::date-tz ${NQLAB_UTF8PROC_LIBRARY})
target_include_directories(course SYSTEM PRIVATE ${NQLAB_UTF8PROC_INCLUDE_DIR})

# What reads and writes its files.
nqlab_library(course/batch WITH course/git course/pages course/store
    USES hosts/linux/play course NEEDS ${NQLAB_GIT2_LIBRARY} ZLIB::ZLIB)
target_include_directories(course-batch SYSTEM PRIVATE ${NQLAB_GIT2_INCLUDE_DIR} ${NQLAB_MUSTACHE_INCLUDE_DIR})
