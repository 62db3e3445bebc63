# Installs the `jackpoint` command on Windows, for this user alone. Run it again to update.
#
#     powershell -ExecutionPolicy Bypass -File install.ps1     # from a checkout
#
# A site that `make site` built shows the line that runs this with its address. That runs it inside the user's own
# PowerShell, so a failure is thrown: `exit` would close their window.
param([string]$Site)

$ErrorActionPreference = 'Stop'
$uvVersion = '0.13.15'
# The x64 Python on ARM too, where the native one has no mpy-cross to build firmware with.
$python = if ($env:UV_PYTHON) { $env:UV_PYTHON } else { 'cpython-3.13-windows-x86_64-none' }

if ($Site) {
    $Site = $Site.TrimEnd('/')
    $wheel = try { (New-Object Net.WebClient).DownloadString("$Site/companion/wheel.txt") } catch { '' }
    if ($wheel -notlike 'jackpoint-*.whl') {
        throw "$Site does not answer as a Jackpoint site. Copy the line from the site's first page."
    }
    $from, $package, $versions = $HOME, "$Site/companion/$wheel", "$Site/companion/constraints.txt"
} elseif ($PSScriptRoot -and (Test-Path -LiteralPath (Join-Path $PSScriptRoot 'host_tools/jackpoint'))) {
    $from, $package, $versions = $PSScriptRoot, '.', 'constraints.txt'
} else {
    throw "Give the site's address, or run this file from a checkout."
}

$uv = 'uv'
if (-not (Get-Command uv -ErrorAction SilentlyContinue)) {
    $own = Join-Path $env:LOCALAPPDATA 'jackpoint-installer'
    $uv = Join-Path $own 'uv.exe'
    if (-not (Test-Path -LiteralPath $uv)) {
        Write-Host 'Getting uv, which installs Python programs...'
        $env:UV_UNMANAGED_INSTALL = $own
        try {
            powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/$uvVersion/install.ps1 | iex"
        } finally {
            Remove-Item Env:UV_UNMANAGED_INSTALL
        }
        if (-not (Test-Path -LiteralPath $uv)) { throw 'Could not get uv. Check the connection, and try again.' }
    }
}

# uv reports its progress on standard error, which Windows PowerShell may take for a failure.
$ErrorActionPreference = 'Continue'
& $uv --directory $from tool install --python $python --constraints $versions --with 'mpy-cross~=1.29.0' `
    --reinstall-package jackpoint $package
if ($LASTEXITCODE) { throw 'Jackpoint was not installed. The lines above say why.' }
$folder = & $uv tool dir --bin
if (($env:PATH -split [IO.Path]::PathSeparator) -notcontains $folder) {
    & $uv tool update-shell
    $env:PATH = $folder + [IO.Path]::PathSeparator + $env:PATH
}
jackpoint --version
Write-Host 'It is installed. Open a new terminal, and type: jackpoint'
