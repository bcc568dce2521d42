nqlab_library(instructor
    parallel.cpp
    batch/annotations.cpp batch/attention.cpp batch/batch_command.cpp batch/canvas_gradebook.cpp
    batch/choices.cpp batch/class_figures.cpp batch/class_page.cpp batch/course.cpp batch/csv.cpp
    batch/deadlines.cpp batch/download.cpp batch/due_work.cpp batch/feedback_page.cpp
    batch/gradebook.cpp batch/groups.cpp batch/history.cpp batch/identical.cpp batch/marker.cpp
    batch/marking_sheet.cpp batch/moment.cpp batch/moodle_gradebook.cpp batch/name_words.cpp
    batch/numbers.cpp batch/override_reader.cpp batch/override_ties.cpp batch/overrides.cpp
    batch/owners.cpp batch/pages.cpp batch/platform_seat.cpp batch/platform_words.cpp
    batch/repository.cpp batch/results_folder.cpp batch/returns.cpp batch/roster.cpp
    batch/same_name.cpp batch/scores_csv.cpp batch/seat_finder.cpp batch/seating.cpp
    batch/state_folder.cpp batch/student.cpp batch/student_finder.cpp batch/teams.cpp
    batch/top_entries.cpp batch/work_hash.cpp batch/worksheet.cpp
    publish/bundle.cpp publish/handout_pages.cpp publish/publish_commands.cpp
    publish/shipment.cpp publish/site_command.cpp publish/student_copy.cpp
    verify/expectation.cpp verify/verify_command.cpp
    USES host/play NEEDS ${NQLAB_GIT2_LIBRARY})
target_include_directories(instructor SYSTEM PRIVATE ${NQLAB_GIT2_INCLUDE_DIR})
