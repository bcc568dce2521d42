nqlab_library(instructor
    parallel.cpp batch/attention.cpp
    batch/batch_command.cpp batch/class_page.cpp batch/csv.cpp batch/download.cpp
    batch/feedback_page.cpp batch/overrides.cpp batch/owners.cpp batch/pages.cpp
    batch/results_folder.cpp batch/roster.cpp batch/sheets.cpp
    publish/bundle.cpp publish/publish_commands.cpp publish/student_copy.cpp
    verify/expectation.cpp verify/verify_command.cpp
    USES nqlab-student)
target_link_libraries(nqlab-instructor PRIVATE nlohmann_json::nlohmann_json)
