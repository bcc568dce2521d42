nqlab_library(render fill_in.cpp github.cpp style.cpp text_report.cpp USES nqlab-judge)
