nqlab_library(student check_command.cpp grade_command.cpp hint_command.cpp run_command.cpp work.cpp
    USES nqlab-replay)
