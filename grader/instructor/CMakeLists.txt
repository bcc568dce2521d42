nqlab_library(instructor
    parallel.cpp
    batch/review_list.cpp batch/batch_command.cpp batch/course.cpp batch/grade.cpp
    batch/grade_json.cpp batch/identical.cpp batch/results_folder.cpp batch/state_folder.cpp
    batch/output/annotations.cpp batch/output/canvas_gradebook.cpp batch/output/class_figures.cpp
    batch/output/class_page.cpp batch/output/feedback_page.cpp batch/output/gradebook.cpp
    batch/output/marking_sheet.cpp batch/output/moodle_gradebook.cpp batch/output/pages.cpp
    batch/output/returns.cpp batch/output/scores_csv.cpp
    batch/overrides/override_reader.cpp batch/overrides/override_ties.cpp
    batch/overrides/overrides.cpp
    batch/people/download.cpp batch/people/groups.cpp batch/people/name_words.cpp
    batch/people/owners.cpp batch/people/platform_match.cpp batch/people/platform_words.cpp
    batch/people/roster.cpp batch/people/same_name.cpp batch/people/roster_index.cpp
    batch/people/roster_matching.cpp batch/people/student.cpp batch/people/student_finder.cpp
    batch/people/teams.cpp batch/people/top_entries.cpp batch/people/worksheet.cpp
    batch/tables/saved_options.cpp batch/tables/csv.cpp batch/tables/timestamp.cpp batch/tables/numbers.cpp
    batch/work/deadlines.cpp batch/work/due_work.cpp batch/work/history.cpp batch/work/cached_grader.cpp
    batch/work/repository.cpp batch/work/work_hash.cpp
    publish/bundle.cpp publish/handout_pages.cpp publish/publish_commands.cpp
    publish/shipment.cpp publish/site_command.cpp publish/student_copy.cpp
    verify/expectation.cpp verify/verify_command.cpp
    USES host/play NEEDS ${NQLAB_GIT2_LIBRARY})
target_include_directories(instructor SYSTEM PRIVATE ${NQLAB_GIT2_INCLUDE_DIR})
