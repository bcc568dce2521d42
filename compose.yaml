# Runs nqlab on the folder ../class from macOS or Windows. See docs/container.md.
services:
  nqlab:
    build:
      context: .
      dockerfile: .devcontainer/Dockerfile
      target: grader
    volumes:
      - ${NQLAB_CLASS:-../class}:/class
      - ./reference:/home/teacher/lab/reference # so that a seed made in the container is kept
    network_mode: none
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    pids_limit: 1024
    init: true
