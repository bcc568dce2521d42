"""An installed nqlab, away from the checkout and as an ordinary user."""

import tarfile

from harness import BUILD, PLAIN, RELEASED_SEED, ROOT, Case, become_ordinary
from test_confinement import gives_up_if


class Install(Case):
    def use(self, prefix):
        self.tmp.chmod(0o755)
        home = self.folder({})
        home.chmod(0o777)
        run_as = {"cwd": home, "preexec_fn": become_ordinary, "env": {"HOME": str(home), "XDG_CACHE_HOME": ""}}
        user = {"program": prefix / "bin/nqlab", **run_as}
        hidden = prefix / "share/nqlab/reference/nqueens.cpp"
        self.assertTrue(hidden.exists())
        self.assertEqual([path for path in hidden.parent.rglob("*") if path.stat().st_mode & 0o077], [])
        self.succeed(user["program"], "batch", self.folder({"al.cpp": PLAIN}), "--out", home / "marks", **run_as)
        self.assert_full_marks(self.grade_text(gives_up_if(f'open("{hidden}", O_RDONLY) >= 0', "fork() >= 0"), **user))
        self.assertIn("Permission denied", self.grade_text(f'#include "{hidden}"\n', **user)["message"])
        self.succeed(user["program"], "handout", home / "starter", **run_as)
        self.assertIn("Next: 1-add-remove", self.succeed(home / "starter/nqlab", "check", status=1, **run_as).stdout)
        user["env"]["HOME"] = str(self.tmp / "no home")
        self.assert_full_marks(self.grade_text(PLAIN, **user))

    def test_cmake_install(self):
        self.succeed("cmake", "--install", BUILD, "--prefix", self.tmp / "prefix")
        self.use(self.tmp / "prefix")

        seed, own = self.tmp / "prefix/share/nqlab/reference/hidden.json", (ROOT / "reference/hidden.json").read_text()
        seed.write_text('{"seed": 7}')
        self.succeed("cmake", "--install", BUILD, "--prefix", self.tmp / "prefix")
        self.assertEqual(seed.read_text(), '{"seed": 7}' if own == RELEASED_SEED else own)

    def test_packages(self):
        self.succeed("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.tmp, cwd=BUILD)
        (deb,), (tarball,) = self.tmp.glob("*.deb"), self.tmp.glob("*.tar.gz")
        self.assertRegex(self.succeed("dpkg-deb", "--field", deb, "Depends").stdout, r"g\+\+.*libarchive")
        self.succeed("dpkg-deb", "--extract", deb, self.tmp / "deb")
        self.use(self.tmp / "deb/usr")
        with tarfile.open(tarball) as archive:
            self.assertIn(tarball.name.removesuffix(".tar.gz") + "/bin/nqlab", archive.getnames())
