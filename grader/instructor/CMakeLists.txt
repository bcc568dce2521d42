nqlab_library(course course.cpp
    tables/csv.cpp tables/numbers.cpp tables/timestamp.cpp
    people/class_list.cpp people/clone_names.cpp people/download.cpp people/groups.cpp
    people/mark_column.cpp people/matching.cpp people/names.cpp people/platform_words.cpp
    people/roster.cpp people/roster_index.cpp people/student.cpp people/upload.cpp
    people/worksheet.cpp
    marks/deadlines.cpp marks/fetches.cpp marks/grade.cpp marks/grade_json.cpp marks/history.cpp
    marks/override_ties.cpp marks/overrides.cpp marks/result.cpp marks/scheme.cpp
    marks/team_work.cpp marks/work_hash.cpp
    sheets/class_figures.cpp sheets/class_tables.cpp sheets/feedback.cpp
    sheets/feedback_markdown.cpp sheets/gradebook.cpp sheets/interview.cpp sheets/returns.cpp
    timeline/progress.cpp timeline/timeline.cpp
    review/concern.cpp review/review_changes.cpp review/review_class.cpp review/review_identical.cpp
    USES core/json core/quiz core/source NEEDS date::date-tz ${NQLAB_UTF8PROC_LIBRARY})
target_include_directories(course SYSTEM PRIVATE ${NQLAB_UTF8PROC_INCLUDE_DIR})

# Unoptimised, Mustache would double the time of an unchanged rerun.
nqlab_library(instructor
    parallel.cpp
    batch/batch_command.cpp batch/batch_inputs.cpp batch/branches.cpp batch/cached_grader.cpp
    batch/class_page.cpp batch/corrections.cpp batch/diff.cpp batch/feedback_page.cpp
    batch/grade_class.cpp batch/grade_timeline.cpp batch/interview_page.cpp batch/judge_work.cpp
    batch/marking_page.cpp batch/old_state.cpp batch/pages.cpp batch/repository.cpp
    batch/results_folder.cpp batch/roster_command.cpp batch/saved_state.cpp batch/state_folder.cpp
    batch/summary.cpp batch/timeline_page.cpp batch/top_entries.cpp
    publish/bundle.cpp publish/leak_check.cpp publish/publish_commands.cpp publish/shipment.cpp
    publish/site_command.cpp publish/starter_pages.cpp publish/student_copy.cpp publish/tool.cpp
    verify/expectation.cpp verify/verify_command.cpp
    OPTIMISE USES host/play course NEEDS ${NQLAB_GIT2_LIBRARY} ZLIB::ZLIB)
target_include_directories(instructor SYSTEM PRIVATE ${NQLAB_GIT2_INCLUDE_DIR} ${NQLAB_MUSTACHE_INCLUDE_DIR})
