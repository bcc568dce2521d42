nqlab_library(report data_file.cpp gtest_results.cpp lab.cpp platforms.cpp report.cpp score_json.cpp
    USES nqlab-support kit)
target_link_libraries(nqlab-report PRIVATE nlohmann_json::nlohmann_json)
