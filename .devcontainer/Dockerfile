# docs/container.md says how to use these two images.

# The dev container: the compiler and the libraries, with none of the lab.
FROM debian:12 AS tools
COPY cmake/packages.sh /tmp/lab/cmake/
# The list has the instructor's packages only if that folder is there.
RUN mkdir -p /tmp/lab/grader/course \
    && bash -c 'source /tmp/lab/cmake/packages.sh && install_packages "${grader_packages[@]}" ca-certificates git openssh-client sudo' \
    && rm -rf /tmp/lab /var/lib/apt/lists/* \
    && useradd --create-home --shell /bin/bash --uid 1000 teacher \
    && echo 'teacher ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/teacher
ENV LANG=C.UTF-8
USER teacher

# The grader: a built copy of the lab, so that a class's folder is all that it needs of your computer.
FROM tools AS grader
COPY --chown=teacher . /home/teacher/lab
RUN bash /home/teacher/lab/nqlab grade --public
WORKDIR /class
ENTRYPOINT ["/home/teacher/lab/build/nqlab"]
