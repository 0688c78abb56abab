name: Bubblewrap
description: Installs the marker's sandbox, and has AppArmor allow it

runs:
  using: composite
  steps:
    - shell: bash
      run: |
        sudo apt-get update
        sudo apt-get install -y bubblewrap
        try() { bwrap --unshare-all --ro-bind / / true; }
        # A later Ubuntu has a profile of its own, and two would conflict.
        try || { sudo apparmor_parser --replace tools/grade/bwrap.apparmor && try; }
