//! A private Slurm cluster of one node, on loopback.

use std::net::{IpAddr, TcpListener, ToSocketAddrs};

use anyhow::{Context, Result, ensure};
use xshell::{PushEnv, Shell, cmd};

use super::process::{Background, wait_until};

/// The node's CPUs, whatever the hardware.
pub(super) const CPUS: u32 = 2;
/// Tasks of an array have indices below this.
pub(super) const MAX_ARRAY_SIZE: u32 = 3;

/// The running daemons. Dropping it cancels all jobs and stops them.
pub(super) struct Slurm<'a> {
    sh: &'a Shell,
    /// With their names, in the order in which they stop.
    daemons: Vec<(&'static str, Background)>,
    _configuration: PushEnv<'a>,
}

impl<'a> Slurm<'a> {
    /// Starts the cluster in the shell's folder, and points the shell's Slurm commands at it.
    pub(super) fn start(sh: &'a Shell) -> Result<Self> {
        let folder = sh.current_dir();
        sh.create_dir("state")?;
        sh.create_dir("spool")?;
        sh.write_file("slurm.conf", configuration(sh)?)?;
        // No cgroup is used, but the plugin for version 2 would still ask systemd for a scope, which
        // only root may make.
        sh.write_file("cgroup.conf", "CgroupPlugin=cgroup/v1\n")?;
        let _configuration = sh.push_env("SLURM_CONF", folder.join("slurm.conf"));
        let mut slurm = Self { sh, daemons: Vec::new(), _configuration };

        cmd!(sh, "mungekey --create --keyfile={folder}/munge.key").run()?;
        let files =
            [("key-file", "key"), ("socket", "sock"), ("pid-file", "pid"), ("seed-file", "seed")]
                .map(|(option, suffix)| format!("--{option}={}/munge.{suffix}", folder.display()));
        slurm.launch(
            "munged",
            ["--foreground"].into_iter().chain(files.iter().map(String::as_str)),
        )?;
        slurm.wait_until("munged", || sh.path_exists("munge.sock"))?;
        slurm.launch("slurmctld", ["-D"])?;
        slurm.launch("slurmd", ["-D", "-N", "node"])?;
        let state = || cmd!(sh, "sinfo --noheader --format=%t").ignore_stderr().read();
        slurm.wait_until("the node", || state().is_ok_and(|state| state == "idle"))?;
        Ok(slurm)
    }

    pub(super) fn wait_for_jobs(&self) -> Result<()> {
        wait_until("the jobs to end", || Ok(cmd!(self.sh, "squeue --noheader").read()?.is_empty()))
    }

    fn launch<'b>(
        &mut self,
        name: &'static str,
        arguments: impl IntoIterator<Item = &'b str>,
    ) -> Result<()> {
        let daemon = Background::start(self.sh.cmd(name).args(arguments), &format!("{name}.log"))?;
        self.daemons.insert(0, (name, daemon));
        Ok(())
    }

    /// Waits, but gives up with a daemon's log as soon as that daemon dies.
    fn wait_until(&mut self, event: &str, has_happened: impl Fn() -> bool) -> Result<()> {
        wait_until(event, || {
            for (name, daemon) in &mut self.daemons {
                let log = || self.sh.read_file(format!("{name}.log")).unwrap_or_default();
                ensure!(daemon.is_running(), "{name} stopped:\n{}", log());
            }
            Ok(has_happened())
        })
    }
}

impl Drop for Slurm<'_> {
    fn drop(&mut self) {
        // A job would outlive the daemons.
        if cmd!(self.sh, "scancel --partition=all").quiet().ignore_stderr().run().is_ok() {
            let _ = self.wait_for_jobs();
        }
    }
}

/// The daemons listen on the address of the host's name, so that has to be a loopback address.
fn loopback_address(host: &str) -> Result<IpAddr> {
    let problem = || format!("the host name {host} must resolve to loopback only: see /etc/hosts");
    let addresses = (host, 0).to_socket_addrs().with_context(problem)?;
    let addresses: Vec<_> = addresses.map(|socket| socket.ip()).filter(IpAddr::is_ipv4).collect();
    ensure!(!addresses.is_empty() && addresses.iter().all(IpAddr::is_loopback), problem());
    Ok(addresses[0])
}

fn configuration(sh: &Shell) -> Result<String> {
    let host = cmd!(sh, "hostname -s").read()?;
    let address = loopback_address(&cmd!(sh, "hostname").read()?)?;
    let user = cmd!(sh, "id -un").read()?;
    let folder = sh.current_dir().display().to_string();
    // Both are held at once, so that they differ.
    let free = [TcpListener::bind((address, 0))?, TcpListener::bind((address, 0))?];
    let (controller_port, node_port) = (free[0].local_addr()?.port(), free[1].local_addr()?.port());
    Ok(format!(
        "ClusterName=queens
SlurmUser={user}
SlurmdUser={user}

SlurmctldHost={host}({address})
SlurmctldPort={controller_port}
SlurmdPort={node_port}
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthType=auth/munge
AuthInfo=socket={folder}/munge.sock

StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid

# No cgroups, MPI or mail, so that it runs in a container.
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true

# Two tasks at a time, started without delay, whatever the hardware.
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_min_interval=0
SlurmdParameters=config_overrides
ReturnToService=2
MaxArraySize={MAX_ARRAY_SIZE}
NodeName=node NodeHostname={host} NodeAddr={address} CPUs={CPUS}
PartitionName=all Nodes=node Default=YES State=UP
"
    ))
}
